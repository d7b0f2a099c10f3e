"""A real mosquitto on loopback, and someone who listens to it."""

import getpass
import json
import os
import socket
import subprocess
import time
from contextlib import suppress

import pytest
from paho.mqtt.client import Client
from paho.mqtt.enums import CallbackAPIVersion

from tests.needs import needs


def wait_until(condition, meanwhile=lambda: None):
    give_up = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        meanwhile()
        time.sleep(0.01)


class Broker:
    """It forgets every retained message when it stops."""

    def __init__(self, folder):
        self.folder, self.process, self.heard = folder, None, {}
        self._path = f"{os.environ['PATH']}{os.pathsep}/usr/sbin"
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PATH", self._path)
            needs("mosquitto", "mosquitto_passwd", "openssl")
        with socket.socket() as cabinet, socket.socket() as listener:
            for each in (cabinet, listener):
                each.bind(("127.0.0.1", 0))
            self.port, self._own_port = cabinet.getsockname()[1], listener.getsockname()[1]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stop()

    def start(self, rules="allow_anonymous true"):
        """`rules` apply to the cabinet's port. The listener has an open one of its own."""
        file = self.folder / "mosquitto.conf"
        file.write_text(
            f"per_listener_settings true\nuser {getpass.getuser()}\n"
            f"log_type subscribe\nlog_dest file {self.folder / 'subscriptions'}\n"
            f"listener {self.port} 127.0.0.1\n{rules}\n"
            f"listener {self._own_port} 127.0.0.1\nallow_anonymous true\n"
        )
        self.process = subprocess.Popen(["mosquitto", "-c", file], env={"PATH": self._path})
        self.heard = {}
        self._listener = self._listen(self.heard)

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self._listener.disconnect()
            self.process = None

    def login_rules(self, username, password):
        file = self.folder / "passwords"
        subprocess.run(["mosquitto_passwd", "-b", "-c", file, username, password], check=True)
        return f"password_file {file}\n"

    def tls_rules(self):
        """For a certificate of its own making, which is left in `certificate.pem`."""
        certificate, key = self.folder / "certificate.pem", self.folder / "key.pem"
        request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:prime256v1"
        names = "-subj /CN=broker -addext subjectAltName=IP:127.0.0.1"
        command = [*request.split(), *names.split(), "-keyout", key, "-out", certificate]
        subprocess.run(command, check=True, capture_output=True)
        return f"certfile {certificate}\nkeyfile {key}\n"

    @property
    def status(self):
        return self.heard.get("cantina/back-bar/status")

    @property
    def state(self):
        return json.loads(self.heard.get("cantina/back-bar/state", "{}"))

    def retained(self):
        """What a dashboard that connects now is told."""
        told = {}
        latecomer = self._listen(told)
        wait_until(lambda: told.keys() >= self.heard.keys())
        latecomer.disconnect()
        return told

    def _listen(self, heard):
        client = Client(CallbackAPIVersion.VERSION2)
        client.on_connect = lambda *_: client.subscribe("#")
        client.on_message = lambda _, __, sent: heard.update({sent.topic: sent.payload.decode()})

        def connects():
            assert self.process.poll() is None, "mosquitto stopped"
            with suppress(ConnectionRefusedError):
                return client.connect("127.0.0.1", self._own_port) == 0

        wait_until(connects)
        client.loop_start()
        return client
