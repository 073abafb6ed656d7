//! Draws a message's picture without starving the commands, and lays the message out.

use std::num::NonZero;

use serenity::all::Permissions;
use tokio::sync::Semaphore;

use super::layout::{Layout, Post};
use crate::public_url::PublicUrl;
use crate::render::{Picture, picture};
use crate::service::Message;

/// Past this many waiting for an easel, a message goes out at once as text.
const QUEUE_AN_EASEL: usize = 12;

pub(super) struct Studio {
    public_url: Option<PublicUrl>,
    easels: Semaphore,
    admitted: Semaphore,
}

impl Studio {
    pub(super) fn new(public_url: Option<PublicUrl>) -> Studio {
        let easels = (std::thread::available_parallelism().map_or(1, NonZero::get) / 2).max(1);
        Studio {
            public_url,
            easels: Semaphore::new(easels),
            admitted: Semaphore::new(easels * QUEUE_AN_EASEL),
        }
    }

    pub(super) async fn post(
        &self,
        message: &Message,
        permissions: Permissions,
        open_group: Option<&str>,
    ) -> Post {
        let png = match message.picture.as_ref().filter(|_| permissions.attach_files()) {
            Some(picture) => self.draw(picture.clone()).await,
            None => None,
        };
        Layout { public_url: self.public_url.as_ref(), permissions, open_group }.post(message, png)
    }

    async fn draw(&self, drawing: Picture) -> Option<Vec<u8>> {
        let _admitted = self.admitted.try_acquire().ok()?;
        let _easel = self.easels.acquire().await.ok()?;
        tokio::task::spawn_blocking(move || picture::png(&drawing)).await.ok()?
    }
}
