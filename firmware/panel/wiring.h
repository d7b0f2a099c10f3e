// Everything that depends on how the panel is wired. docs/building.md has the diagram.
#pragma once

#include <Arduino.h>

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
