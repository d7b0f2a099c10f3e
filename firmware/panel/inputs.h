// Filters for switches and coin pulses. Each is given one sample a millisecond.
#pragma once

#include <Arduino.h>

// Follows a contact once it has spent SETTLE_MS longer in the new state than in the old.
template <uint8_t SETTLE_MS>
class Debouncer {
 public:
  bool sample(bool closed) {
    if (closed == closed_) {
      if (doubt_ > 0) doubt_--;
    } else if (++doubt_ == SETTLE_MS) {
      closed_ = closed;
      doubt_ = 0;
    }
    return closed_;
  }

 private:
  bool closed_ = false;
  uint8_t doubt_ = 0;
};

// Tells coin pulses from glitches and from a stuck wire, by their width.
template <uint8_t LONGEST_MS>
class PulseFilter {
 public:
  // True at the end of each good pulse.
  bool sample(bool level, uint8_t shortestMs) {
    const bool active = wire_.sample(level);
    const bool ended = active_ && !active;
    const bool good = ended && rested() && length_ >= shortestMs;

    if (active != active_) length_ = 0;
    if (length_ < UINT8_MAX) length_++;
    active_ = active;

    if (active && length_ > LONGEST_MS) state_ = STUCK;
    if (!active && length_ >= REST_MS) state_ = RESTED;
    return good;
  }

  // False after power-up, and while the wire is stuck, until it has lain idle for a moment.
  bool rested() const { return state_ == RESTED; }
  bool stuck() const { return state_ == STUCK; }

 private:
  static constexpr uint8_t REST_MS = 50;
  enum State : uint8_t { WAKING, RESTED, STUCK };

  Debouncer<3> wire_;
  bool active_ = false;
  uint8_t length_ = 0;
  volatile State state_ = WAKING;
};
