// The board's id and each input's lifetime count of pulses, in EEPROM.
//
// A record is a number followed by its complement. Bytes are written in order, so a record that a
// power cut interrupts is the old one, the new one, or plainly broken. Record 0 is the id. Each
// count goes round a ring of its own, which spreads the wear and never touches the last good count.
// A panel has one ring of 127 records. A door board has three of 42, then a mark that says so.
#pragma once

#include <EEPROM.h>

template <uint8_t INPUTS>
class Memory {
 public:
  // False on a board that has no id yet.
  bool load() {
    if (!read(ID_SLOT, id_)) return false;
    if (IS_DOOR && !isMarked()) splitRing();
    if (!IS_DOOR && isMarked()) eraseFrom(FIRST_SLOT + DOOR_RING);
    for (uint8_t input = 0; input < INPUTS; input++) {
      slots_[input] = highest(ringStart(input), RING, counts_[input]);
    }
    return true;
  }

  // The id goes in last, so that nothing left by another sketch is ever taken for a count.
  void format(uint32_t id) {
    eraseFrom(FIRST_SLOT);
    write(ID_SLOT, id);
    load();
  }

  void addPulses(uint8_t input, uint8_t count) {
    const uint8_t start = ringStart(input);
    slots_[input] = start + (slots_[input] - start + 1) % RING;
    counts_[input] += count;
    write(slots_[input], counts_[input]);
  }

  uint32_t id() const { return id_; }
  const uint32_t *counts() const { return counts_; }

 private:
  struct Record {
    uint32_t value;
    uint32_t complement;
  };

  static constexpr bool IS_DOOR = INPUTS > 1;
  static constexpr uint8_t SLOTS = 1024 / sizeof(Record);
  static constexpr uint8_t ID_SLOT = 0, FIRST_SLOT = 1, MARK_SLOT = SLOTS - 1;
  static constexpr uint8_t DOOR_RING = 42;
  static constexpr uint8_t RING = IS_DOOR ? DOOR_RING : SLOTS - FIRST_SLOT;
  static constexpr uint32_t MARK = 0xD0FFEE03;  // far past any count that the EEPROM could last for

  static uint8_t ringStart(uint8_t input) { return FIRST_SLOT + input * RING; }

  static bool isMarked() {
    uint32_t value;
    return read(MARK_SLOT, value) && value == MARK;
  }

  // A panel's count becomes input 1's. A power cut at any point leaves this to be done again.
  static void splitRing() {
    uint32_t count, inFirstRing;
    highest(FIRST_SLOT, SLOTS - FIRST_SLOT, count);
    highest(FIRST_SLOT, DOOR_RING, inFirstRing);
    if (inFirstRing < count) write(FIRST_SLOT, count);
    eraseFrom(FIRST_SLOT + DOOR_RING);
    write(MARK_SLOT, MARK);
  }

  // The slot of a ring's highest count. An empty ring gives its last, so that its first is next.
  static uint8_t highest(uint8_t start, uint8_t length, uint32_t &count) {
    uint8_t found = start + length - 1;
    count = 0;
    for (uint8_t slot = start; slot < start + length; slot++) {
      uint32_t value;
      if (read(slot, value) && value > count) {
        count = value;
        found = slot;
      }
    }
    return found;
  }

  // Spoiling the last byte is quick, and a later write cannot mend the record until it is whole.
  static void eraseFrom(uint8_t first) {
    for (uint8_t slot = first; slot < SLOTS; slot++) {
      uint32_t value;
      if (read(slot, value)) EEPROM.write((slot + 1) * sizeof(Record) - 1, value >> 24);
    }
  }

  static bool read(uint8_t slot, uint32_t &value) {
    Record record;
    EEPROM.get(slot * sizeof record, record);
    value = record.value;
    return record.value == ~record.complement;
  }

  static void write(uint8_t slot, uint32_t value) {
    EEPROM.put(slot * sizeof(Record), Record{value, ~value});
    eeprom_busy_wait();  // the last byte is not safe until its write has finished
  }

  uint32_t id_ = 0;
  uint32_t counts_[INPUTS] = {};
  uint8_t slots_[INPUTS] = {};
};
