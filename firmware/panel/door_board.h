// The door build: three pulse inputs, each with its own inhibit line. It speaks P2 and hears H2.
#pragma once

#include "inputs.h"
#include "protocol.h"
#include "wiring.h"

class Board {
 public:
  static constexpr uint8_t INPUTS = sizeof DOOR_PINS / sizeof(DoorPins);
  static constexpr uint8_t WISH_LENGTH = sizeof "H2 7 030 050 010" - 1;

  void begin() {
    drive();  // the levels are set before the pins become outputs, so that none blinks open
    for (const DoorPins &pins : DOOR_PINS) {
      pinMode(pins.lowRefuses, OUTPUT);
      pinMode(pins.highRefuses, OUTPUT);
      pinMode(pins.pulse, INPUT_PULLUP);
      pinMode(pins.ncJumper, INPUT_PULLUP);
    }
  }

  void sample(volatile uint8_t pulses[]) {
    for (uint8_t input = 0; input < INPUTS; input++) {
      const DoorPins &pins = DOOR_PINS[input];
      // The jumper's pin is at the level where the pulse wire rests.
      const bool active = digitalRead(pins.pulse) != digitalRead(pins.ncJumper);
      const uint8_t shortest = max(halfWidths_[input], DOOR_SHORTEST_PULSE_MS);
      if (wires_[input].sample(active, shortest)) pulses[input]++;
    }
  }

  // False if the line is not for this build.
  bool hear(const char *line) {
    if (strncmp(line, "H2 ", ACCEPT_AT) != 0) return false;
    accept_ = line[ACCEPT_AT] - '0';
    for (uint8_t input = 0; input < INPUTS; input++) {
      halfWidths_[input] = atoi(line + WIDTHS_AT + input * WIDTH_LENGTH) / 2;
    }
    return true;
  }

  // The widths stay, for money that is still on its way.
  void forgetHost() { accept_ = 0; }

  void drive() const {
    for (uint8_t input = 0; input < INPUTS; input++) {
      const bool accepting = bitRead(accept_, input) && wires_[input].rested();
      digitalWrite(DOOR_PINS[input].lowRefuses, accepting);
      digitalWrite(DOOR_PINS[input].highRefuses, !accepting);
    }
  }

  // The inputs that are stuck.
  uint16_t bits() const {
    uint16_t stuck = 0;
    for (uint8_t input = 0; input < INPUTS; input++) bitWrite(stuck, input, wires_[input].stuck());
    return stuck;
  }

  static void report(uint32_t id, uint16_t stuck, const uint32_t counts[]) {
    char text[sizeof "P2 00C0FFEE 7 4294967295 4294967295 4294967295"];
    sprintf(text, "P2 %08lX %u %lu %lu %lu", id, stuck & 7, counts[0], counts[1], counts[2]);
    sendLine(text);
  }

 private:
  static constexpr uint8_t ACCEPT_AT = 3, WIDTHS_AT = 5, WIDTH_LENGTH = 4;

  PulseFilter<DOOR_LONGEST_PULSE_MS> wires_[INPUTS];
  volatile uint8_t halfWidths_[INPUTS] = {};  // until the host speaks, any width counts
  uint8_t accept_ = 0;
};
