// Everything that depends on how the board is wired.
#pragma once

#include <Arduino.h>

// Which build this is: 0 for the button panel, 1 for the board behind the coin door.
#ifndef DOOR_BOARD
#define DOOR_BOARD 0
#endif

// ---- The button panel. docs/building.md has the diagram.

// The coin wire's level during a pulse: LOW for an acceptor set to NO, HIGH for NC.
#ifndef COIN_PULSE_LEVEL
#define COIN_PULSE_LEVEL LOW
#endif

// The inhibit wire's level while coins are wanted. The pin floats during a reset, so a
// resistor must pull it the other way.
#ifndef ACCEPT_LEVEL
#define ACCEPT_LEVEL HIGH
#endif

constexpr uint8_t COIN_PIN = 2;
constexpr uint8_t INHIBIT_PIN = 3;

constexpr uint8_t SHORTEST_PULSE_MS = 15;
constexpr uint8_t LONGEST_PULSE_MS = 200;

// Each switch closes to ground. By bit: up, down, left, right, A, B, C, start, menu, service.
constexpr uint8_t BUTTON_PINS[] = {A0, A1, A2, A3, A4, A5, 4, 5, 6, 7};

// A lamp's pin is high while the host lights any of its bits.
struct Lamp {
  uint8_t pin;
  uint16_t bits;
};

constexpr Lamp LAMPS[] = {
    {8, 1 << 4},   // A
    {9, 1 << 5},   // B
    {10, 1 << 6},  // C
    {11, 1 << 7},  // start
    {12, 1 << 8},  // menu
    {13, 0x000F},  // the stick: one lamp for all four ways
};

// ---- The door board. docs/acceptors.md has the diagram. Either polarity is a matter of wiring.

struct DoorPins {
  uint8_t pulse;
  uint8_t lowRefuses;   // the inhibit wire goes to this pin, with a resistor to ground,
  uint8_t highRefuses;  // or to this one, with a resistor to 5 V
  uint8_t ncJumper;     // joined to ground if the pulse wire rests low
};

constexpr DoorPins DOOR_PINS[] = {{2, 3, 4, A0}, {5, 6, 7, A1}, {8, 9, 10, A2}};

// A pulse counts from half the width that the host gives, but never below the first of these.
constexpr uint8_t DOOR_SHORTEST_PULSE_MS = 7;
constexpr uint8_t DOOR_LONGEST_PULSE_MS = 250;
