"""What each choice in Rianza is worth to the seat that faces it."""

from dataclasses import replace
from math import prod

from kiosk.games.rianza.memory import recall
from kiosk.games.rianza.outlook import Outlook, wilds_in
from kiosk.games.rianza.reading import bluff_chance, is_true
from kiosk.games.rianza.state import Standing
from kiosk.games.rianza.tiles import Tiles
from kiosk.games.rianza.view import View
from kiosk.games.seats import with_seat

_CHALLENGES = 0.25  # how often a table challenges a claim that would not win the game
_CHALLENGES_WEIGHT = 2  # how many offers count as much as that first impression
_MARGIN = 0.13  # a read is only an estimate, so a challenge needs odds this much better than even
_UNSEEN_TRUTH = 0.6  # how often a claim that is still to be made will be true


class Judgement:
    """One seat's reading of the table at one decision."""

    def __init__(self, view: View, *, wary: bool, reads_tells: bool = False) -> None:
        assert view.seat is not None and view.roll
        self.view, self.seat, self.roll = view, view.seat, view.roll
        self._wary = wary
        self._memory = recall(view)
        self.tells = self._memory.tells if reads_tells else {}

    def bluff_chance(self, claimant: int) -> float:
        if claimant == self.seat:
            return float(not is_true(self.view.claim, self.roll))
        chance = bluff_chance(self.view, self._memory, claimant, wary=self._wary)
        return self.tells[claimant].weigh(chance) if claimant in self.tells else chance

    def outlook(self) -> Outlook:
        """The round as it stands, supposing that those still to claim lay down all they may."""
        view = self.view
        claims = tuple(
            min(left, 2) if standing is Standing.WAITING else size
            for left, size, standing in zip(
                view.tiles_left, view.claim_sizes, view.standings, strict=True
            )
        )
        hands = tuple(left - size for left, size in zip(view.tiles_left, claims, strict=True))
        truth = tuple(
            1 - self.bluff_chance(seat) if size else _UNSEEN_TRUTH
            for seat, size in enumerate(view.claim_sizes)
        )
        out = (Standing.NO_CLAIM, Standing.FOLDED)
        in_play = tuple(seat for seat in range(view.seats) if view.standings[seat] not in out)
        wilds = wilds_in(view.hand)
        return Outlook(self.seat, wilds, view.roller, hands, claims, truth, in_play, view.credits)

    def break_even(self, claimant: int) -> float:
        """How likely a bluff must be for a challenge to raise this seat's chance of winning."""
        right, wrong, let_go = self._if_offered(claimant)
        even = (let_go - wrong) / (right - wrong) if right > wrong else 1
        return max(even, 0) + _MARGIN

    def chances_if_offered(self, claimant: int) -> tuple[float, float]:
        """The chance of winning after challenging a claim, and after letting it go."""
        right, wrong, let_go = self._if_offered(claimant)
        read = self.bluff_chance(claimant)
        if let_go:  # or else the claim would win, and there is nothing to be careful of
            read = max(read - _MARGIN, 0)
        return read * right + (1 - read) * wrong, let_go

    def _if_offered(self, claimant: int) -> tuple[float, float, float]:
        now = self.outlook()
        return (
            now.challenged(claimant, self.seat, true=False).win_chance(),
            now.challenged(claimant, self.seat, true=True).win_chance(),
            now.discarded(claimant).win_chance(),
        )

    def after_claiming(self, now: Outlook, tiles: Tiles) -> Outlook:
        kept = tuple(tile for tile in self.view.hand if tile not in tiles)
        claimed = replace(
            now,
            wilds=wilds_in(kept),
            hands=with_seat(now.hands, self.seat, len(kept)),
            claims=with_seat(now.claims, self.seat, len(tiles)),
            truth=with_seat(now.truth, self.seat, float(bool(tiles) and is_true(tiles, self.roll))),
        )
        return claimed if tiles else claimed.folded(self.seat)

    def win_chance(self, outlook: Outlook) -> float:
        """The outlook's chance, allowing for a challenge to this seat's own claim."""
        rivals = [seat for seat in outlook.in_play if seat != self.seat]
        if not (rivals and outlook.claims[self.seat] and outlook.hands[self.seat]):
            return outlook.win_chance()
        keenness = {seat: self._keenness(seat) for seat in rivals}
        unchallenged = prod(1 - chance for chance in keenness.values())
        keenest = max(rivals, key=keenness.__getitem__)
        shown = outlook.challenged(self.seat, keenest, true=bool(outlook.truth[self.seat]))
        return unchallenged * outlook.win_chance() + (1 - unchallenged) * shown.win_chance()

    def _keenness(self, seat: int) -> float:
        """How often a seat takes up a challenge."""
        usual = _CHALLENGES / (self.view.seats - 1)
        if not self._wary:
            return usual
        taken, offered = self._memory.challenged[seat], self._memory.offered[seat]
        return (usual * _CHALLENGES_WEIGHT + taken) / (_CHALLENGES_WEIGHT + offered)
