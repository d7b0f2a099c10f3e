"""A client of the session with no screen: it follows the hints, or plays as badly as it can."""


class Client:
    def __init__(self, rig, config=None, seed=1):
        self.rig, self.office = rig, rig.start(config, seed)
        self.session, self.heard = self.office.session, []
        self.office.events.subscribe(self.heard.append)

    @property
    def live(self):
        return self.session.live

    def buy(self, purchase):
        self.office.settle()
        self.office.poll()
        return purchase.result(0)

    def watch(self, meanwhile=lambda: None):
        """Follow the game to a human's decision, or to its end."""
        for _ in range(10_000):
            if self.live.awaits_human or self.live.over:
                return
            if self.live.ready():
                self.live.advance()
            else:
                self.office.settle()
                self.office.poll()
                meanwhile()
        raise AssertionError("the game is stuck")

    def answer(self, *, well=True):
        seat = self.live.actor
        view = self.live.view(seat)
        move = self.live.setup.game.hint(view).move if well else view.moves[-1]
        assert self.session.submit(seat, self.live.number, move)

    def play_out(self, *, well=True, meanwhile=lambda: None):
        self.watch(meanwhile)
        while not self.live.over:
            self.answer(well=well)
            self.watch(meanwhile)

    def after_power_cut(self):
        self.rig.cut_power()
        client = Client(self.rig)
        assert client.session.resume()
        if client.live:
            client.watch()
        return client
