"""A client of the session with no screen: it follows the hints, or plays as badly as it can."""


class Client:
    def __init__(self, rig, config=None, seed=1):
        self.rig, self.office = rig, rig.start(config, seed)
        self.session, self.heard = self.office.session, []
        self.office.events.subscribe(self.heard.append)

    @property
    def sitting(self):
        return self.session.sitting

    def buy(self, purchase):
        self.office.settle()
        self.office.poll()
        return purchase.result(0)

    def watch(self, meanwhile=lambda: None):
        """Follow the game to a human's decision, or to its end."""
        for _ in range(10_000):
            if self.sitting.awaits_human or self.sitting.over:
                return
            if self.sitting.ready():
                self.sitting.advance()
            else:
                self.office.settle()
                self.office.poll()
                meanwhile()
        raise AssertionError("the game is stuck")

    def answer(self, *, well=True):
        seat = self.sitting.actor
        view = self.sitting.view(seat)
        move = self.sitting.setup.game.hint(view).move if well else view.moves[-1]
        assert self.session.submit(seat, self.sitting.number, move)

    def play_out(self, *, well=True, meanwhile=lambda: None):
        self.watch(meanwhile)
        while not self.sitting.over:
            self.answer(well=well)
            self.watch(meanwhile)

    def after_power_cut(self):
        self.rig.cut_power()
        client = Client(self.rig)
        assert client.session.resume()
        if client.sitting:
            client.watch()
        return client
