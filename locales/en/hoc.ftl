hoc-the-point = the point
hoc-the-sequence = the séquence
hoc-the-tricon = the tricon
hoc-rank =
    { $number ->
        [1] ace
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] jack
        [12] queen
       *[13] king
    }

## The story

hoc-deal-opened = Deal { $number }: { $name } deals { $cards } cards each. Everyone puts { $stake } into each of the three pools.
hoc-doubled = Nobody won { $contest } last time, so it is played double.
hoc-betting-opened = Betting opens on { $contest }, with { $pool } in its pool.
hoc-passed = { $name } passes.
hoc-dropped-out = { $name } passes, and is out of this chance.
hoc-held =
    { $paid ->
        [0] { $name } holds.
       *[other] { $name } holds, and pays { $paid }.
    }
hoc-raised = { $name } raises by { $by }, and pays { $paid }.
hoc-announcing-opened = { $names } are still in, and will announce their points.
hoc-announced = { $name } announces { $point }.
hoc-won = { $name } wins { $contest } and takes the pool of { $pool }.
hoc-won-with = { $name } wins { $contest } with { $shown }, and takes the pool of { $pool }.
hoc-unwon = Nobody wins { $contest }: its pool stays on the table.
hoc-blank =
    { $count ->
        [one] { $names } has cartes blanches: no king, queen or jack.
       *[other] { $names } have cartes blanches (no king, queen or jack), which cancel out.
    }
hoc-run-opened = { $name } opens a run.
hoc-hoc = Hoc!
hoc-sans = { $name } says “sans”: no { $rank }.
hoc-stop = Nobody follows { $card }: it is a stop.
hoc-went-out = { $name } has no cards left, and wins the deal.
hoc-left-with = { $name } is left with { $cards }.
hoc-fined = False “sans”: after { $after }, { $name } claimed to have no { $rank } while holding { $proof }.
hoc-pools-shared = What is left in the pools is shared out.

## The table and the hand

hoc-deal = Deal { $number } of { $deals }, dealt by { $name }.
hoc-pools = Waiting in the pools: { $pools }.
hoc-pool-on = { $sum } on { $contest }
hoc-played-double = { $contest } (double)
hoc-at-stake = Playing for { $contest }: { $pool }.
hoc-has-announced = { $name } has announced { $point }.
hoc-has-passed = { $name } has passed.
hoc-is-out = { $name } is out.
hoc-is-in =
    { $paid ->
        [0] { $name } is in.
       *[other] { $name } is in for { $paid }.
    }
hoc-run = Run: { $run }. Wanted: any { $rank }, or a hoc card.
hoc-run-to-open = Any card may open the run.
hoc-cards-held = Cards in hand: { $counts }.
hoc-your-point = Your point (the total of your best suit) is { $point }, in { $suit }.
hoc-your-sequences =
    { $count ->
        [0] You have no séquence (three or more in a row in one suit), so you cannot win this chance.
        [one] Your séquence: { $cards }
       *[other] Your séquences: { $cards }
    }
hoc-your-tricons =
    { $count ->
        [0] You have no tricon (three or four of a kind), so you cannot win this chance.
        [one] Your tricon: { $cards }
       *[other] Your tricons: { $cards }
    }
hoc-your-hocs =
    { $count ->
        [one] Your hoc card, good for any rank: { $cards }
       *[other] Your hoc cards, good for any rank: { $cards }
    }

## Choices

hoc-label-pass = Pass
hoc-label-hold =
    { $owed ->
        [0] Hold (free)
       *[other] Hold (pay { $owed })
    }
hoc-label-raise = Raise by { $by }
hoc-label-point = Announce { $point }
hoc-label-hoc = { $card } (hoc)
hoc-label-sans = Sans (I have none)
hoc-label-false-sans = Sans (untrue: a fault)

## Refusals

hoc-unreadable = “{ $words }” is not an action at hoc. Try “pass”, “hold”, “raise 5”, “point”, “sans” or a card such as 7H. /hand shows your choices.
hoc-now-betting = The table is betting on { $contest }. In your turn, say “pass”, “hold” or “raise 5”.
hoc-now-announcing = The point is being announced. If you are still in, say “point” in your turn.
hoc-now-runs = The runs are being played. In your turn, play a card or, without the rank wanted, say “sans”.
hoc-now-review = This deal is over. Say “next” to go on, or call the arbiter with /claim.
hoc-raise-out-of-range = Raise by a whole number of jetons from 1 to 20, as in “raise 5”.
hoc-third-raise = You have already raised twice on this chance. Hold or pass.
hoc-out-of = You passed after a raise on { $contest }, so you are out of it for this deal.
hoc-already-announced = You have announced { $point }, and that figure stands for this deal.
hoc-wrong-point = Your point is { $point }. Say “point” to announce it.
hoc-wrong-rank = { $card } does not follow. Play any { $rank } or a hoc card or, if you have no { $rank }, say “sans”.
hoc-sans-at-opening = You are opening a run, so no rank is wanted. Play any card.
hoc-sans-of-another = The rank wanted is the { $rank }. “sans” alone is enough.
hoc-false-sans = You hold { $card }, so you cannot say “sans”. Play it, or a hoc card.
hoc-beyond-the-turn = Your turn would end before the last of those moves, so none was made. Stop at “sans”, or at your last card.
