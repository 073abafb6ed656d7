//! Other processes: the `arbitre` built beside this program, and its peers.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use arbitre::harness::Club;
use serde_json::json;

use crate::script::SEED;

pub(crate) fn arbitre() -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("arbitre"));
    // No token may reach `serve`.
    command.env_clear().arg("--json");
    Ok(command)
}

/// Runs it to its end, and gives what it printed.
pub(crate) fn succeed(command: &mut Command) -> Result<String> {
    let output = command.output().with_context(|| format!("cannot start {command:?}; is it installed?"))?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(String::from_utf8(output.stdout)?)
}

/// A process that answers in lines. Dropping it is a `kill -9`.
pub(crate) struct Running {
    child: Child,
    output: BufReader<ChildStdout>,
}

impl Running {
    pub(crate) fn start(command: &mut Command) -> Result<Running> {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        Ok(Running { output: BufReader::new(child.stdout.take().context("no output")?), child })
    }

    pub(crate) fn chat(folder: &Path) -> Result<Running> {
        Running::start(arbitre()?.args(["chat", "--seed", &SEED.to_string(), "--data"]).arg(folder))
    }

    pub(crate) fn serve(folder: &Path) -> Result<Running> {
        Running::start(arbitre()?.args(["serve", "--listen=127.0.0.1:0", "--data"]).arg(folder))
    }

    pub(crate) fn send(&mut self, text: &str) -> Result<()> {
        Ok(self
            .child
            .stdin
            .as_mut()
            .context("its input is closed")?
            .write_all(format!("{text}\n").as_bytes())?)
    }

    pub(crate) fn close_input(&mut self) {
        self.child.stdin = None;
    }

    pub(crate) fn next_line(&mut self) -> Result<String> {
        let mut line = String::new();
        ensure!(self.output.read_line(&mut line)? > 0, "the process has ended");
        Ok(line)
    }

    pub(crate) fn answer(&mut self, text: &str) -> Result<String> {
        self.send(text)?;
        self.next_line()
    }

    /// A command to a chat, on the server that a [`Club`] has.
    pub(crate) fn try_to_say(
        &mut self,
        channel: u64,
        user: &str,
        text: &str,
    ) -> Result<Result<String, String>> {
        let (server, channel) = (Club::SERVER.to_string(), channel.to_string());
        let reply = self.answer(
            &json!({ "server": server, "channel": channel, "user": user, "text": text }).to_string(),
        )?;
        Ok(if reply.starts_with(r#"{"ok":true"#) { Ok(reply) } else { Err(reply) })
    }

    pub(crate) fn say(&mut self, channel: u64, user: &str, text: &str) -> Result<String> {
        self.try_to_say(channel, user, text)?.map_err(|reply| anyhow::anyhow!("{text} was refused: {reply}"))
    }

    /// The most that has been resident, mapped files included.
    pub(crate) fn peak_megabytes(&self) -> Result<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id()))?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
        Ok(peak.context("no VmHWM")?.trim().parse::<f64>()? * 1024.0 / 1e6)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // It may have ended by itself.
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}
