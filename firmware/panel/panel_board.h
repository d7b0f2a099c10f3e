// The panel build: buttons, lamps and one coin input. It speaks P1 and hears H1.
#pragma once

#include "inputs.h"
#include "protocol.h"
#include "wiring.h"

class Board {
 public:
  static constexpr uint8_t INPUTS = 1;
  static constexpr uint8_t WISH_LENGTH = sizeof "H1 0090 1" - 1;

  void begin() {
    digitalWrite(INHIBIT_PIN, !ACCEPT_LEVEL);
    pinMode(INHIBIT_PIN, OUTPUT);
    pinMode(COIN_PIN, INPUT_PULLUP);
    for (uint8_t pin : BUTTON_PINS) pinMode(pin, INPUT_PULLUP);
    for (const Lamp &lamp : LAMPS) pinMode(lamp.pin, OUTPUT);
  }

  void sample(volatile uint8_t pulses[]) {
    uint16_t down = 0;
    for (uint8_t bit = 0; bit < sizeof BUTTON_PINS; bit++) {
      if (switches_[bit].sample(digitalRead(BUTTON_PINS[bit]) == LOW)) bitSet(down, bit);
    }
    buttons_ = down;
    if (coinWire_.sample(digitalRead(COIN_PIN) == COIN_PULSE_LEVEL, SHORTEST_PULSE_MS)) pulses[0]++;
  }

  // False if the line is not for this build.
  bool hear(const char *line) {
    if (strncmp(line, "H1 ", LAMPS_AT) != 0) return false;
    lamps_ = strtoul(line + LAMPS_AT, nullptr, 16);
    accepting_ = line[ACCEPT_AT] == '1';
    return true;
  }

  void forgetHost() {
    lamps_ = 0;
    accepting_ = false;
  }

  void drive() const {
    digitalWrite(INHIBIT_PIN, accepting_ && coinWire_.rested() ? ACCEPT_LEVEL : !ACCEPT_LEVEL);
    for (const Lamp &lamp : LAMPS) digitalWrite(lamp.pin, (lamps_ & lamp.bits) != 0);
  }

  // The buttons that are down.
  uint16_t bits() const { return buttons_; }

  static void report(uint32_t id, uint16_t buttons, const uint32_t counts[]) {
    char text[sizeof "P1 00C0FFEE 0010 4294967295"];
    sprintf(text, "P1 %08lX %04X %lu", id, buttons, counts[0]);
    sendLine(text);
  }

 private:
  static constexpr uint8_t LAMPS_AT = 3, ACCEPT_AT = 8;

  Debouncer<5> switches_[sizeof BUTTON_PINS];
  PulseFilter<LONGEST_PULSE_MS> coinWire_;
  volatile uint16_t buttons_ = 0;
  uint16_t lamps_ = 0;
  bool accepting_ = false;
};
