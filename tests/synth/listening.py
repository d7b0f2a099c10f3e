"""Ears for the sound tests."""

import time

import numpy as np

from kiosk.synth.voices import RATE


def spectrum(samples):
    """Frequencies and their power, finely spaced, with next to no leakage between them."""
    size = 2**19
    power = np.abs(np.fft.rfft(samples * np.kaiser(len(samples), 14), size)) ** 2
    return np.fft.rfftfreq(size, 1 / RATE), power


def pitch(samples):
    """The centre of the energy around the strongest partial, which takes in its sidebands."""
    hz, power = spectrum(samples)
    near = np.abs(hz / hz[power.argmax()] - 1) < 0.2
    return np.average(hz[near], weights=power[near])


def cents(hz, reference):
    return 1200 * np.log2(hz / reference)


def loudest_100_ms(samples):
    """In decibels below full scale."""
    span = RATE // 10
    energy = np.cumsum(np.pad(samples.astype(float), span) ** 2)
    return 10 * np.log10((energy[span:] - energy[:-span]).max() / span)


def likeness(recording, wanted):
    """1 if `wanted` is in the recording exactly, at any place and level; near 0 if it is not."""
    recording = np.pad(recording.astype(float), len(wanted))
    size = 2 ** len(recording).bit_length()
    products = np.fft.rfft(recording, size) * np.fft.rfft(wanted, size).conj()
    at = np.fft.irfft(products, size).argmax()
    found = recording[at : at + len(wanted)]
    return found @ wanted / (np.linalg.norm(found) * np.linalg.norm(wanted) + 1e-12)


def eventually(condition, seconds=60):
    """Wait on a real process."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def decibels(samples):
    """The mean power, below full scale."""
    return 10 * np.log10(np.mean(samples.astype(float) ** 2))
