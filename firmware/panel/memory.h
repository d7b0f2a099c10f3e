// The board's id and its lifetime count of pulses, in EEPROM.
//
// A record is a number followed by its complement. Bytes are written in order, so a record that a
// power cut interrupts is the old one, the new one, or plainly broken. Record 0 is the id. Counts
// go round all the others, which spreads the wear and never touches the last good count.
#pragma once

#include <EEPROM.h>

class Memory {
 public:
  // False on a board that has no id yet.
  bool load() {
    if (!read(ID_SLOT, id_)) return false;
    for (uint8_t slot = FIRST_SLOT; slot < SLOTS; slot++) {
      uint32_t pulses;
      if (read(slot, pulses) && pulses > pulses_) {
        pulses_ = pulses;
        slot_ = slot;
      }
    }
    return true;
  }

  // The id goes in last, so that nothing left by another sketch is ever taken for a count.
  void format(uint32_t id) {
    for (uint8_t slot = FIRST_SLOT; slot < SLOTS; slot++) {
      uint32_t leftover;
      if (read(slot, leftover)) write(slot, 0);
    }
    write(ID_SLOT, id);
    id_ = id;
  }

  void addPulses(uint8_t count) {
    slot_ = slot_ + 1 < SLOTS ? slot_ + 1 : FIRST_SLOT;
    pulses_ += count;
    write(slot_, pulses_);
  }

  uint32_t id() const { return id_; }
  uint32_t pulses() const { return pulses_; }

 private:
  struct Record {
    uint32_t value;
    uint32_t complement;
  };

  static constexpr uint8_t ID_SLOT = 0;
  static constexpr uint8_t FIRST_SLOT = 1;
  static constexpr uint8_t SLOTS = 1024 / sizeof(Record);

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
  uint32_t pulses_ = 0;
  uint8_t slot_ = ID_SLOT;
};
