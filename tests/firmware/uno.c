// An Uno under simavr, as a few plain functions for ctypes.

#include <stdlib.h>
#include <string.h>

#include <avr_eeprom.h>
#include <avr_extint.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <sim_elf.h>

enum { CYCLES_PER_US = 16, EECR = 0x3F, EEARL = 0x41, EEARH = 0x42, EEPE = 1 << 1 };

typedef struct {
  avr_t *avr;
  uint8_t levels[3];  // what the outside world holds ports B, C and D at
  char sent[4096];
  int sent_length;
  int writes_until_cut;
  int cut_at;  // the address being written when the power went, or -1
} uno_t;

static void on_byte(avr_irq_t *irq, uint32_t byte, void *context) {
  uno_t *uno = context;
  if (uno->sent_length < sizeof uno->sent) uno->sent[uno->sent_length++] = byte;
}

static avr_cycle_count_t finish_write(avr_t *avr, avr_cycle_count_t when, void *context) {
  avr->data[EECR] &= ~EEPE;
  return 0;
}

// simavr writes EEPROM in no time. A real chip is busy for 3.4 ms, and can lose power meanwhile.
static void on_eeprom_control(avr_t *avr, avr_io_addr_t address, uint8_t value, void *context) {
  uno_t *uno = context;
  if (!(value & EEPE)) return;
  avr->data[EECR] |= EEPE;
  avr_cycle_timer_register(avr, 3400 * CYCLES_PER_US, finish_write, uno);
  if (--uno->writes_until_cut == 0) uno->cut_at = avr->data[EEARH] << 8 | avr->data[EEARL];
}

static void never_sleep(avr_t *avr, avr_cycle_count_t cycles) {}

static void hold_levels(uno_t *uno, char port) {
  avr_ioport_state_t state;
  avr_ioctl(uno->avr, AVR_IOCTL_IOPORT_GETSTATE(port), &state);
  avr_ioport_external_t external = {.name = port, .mask = 0xFF, .value = uno->levels[port - 'B']};
  avr_ioctl(uno->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(port), &external);
  for (int bit = 0; bit < 8; bit++) {
    if (state.ddr >> bit & 1) continue;
    avr_irq_t *pin = avr_io_getirq(uno->avr, AVR_IOCTL_IOPORT_GETIRQ(port), bit);
    pin->flags &= ~IRQ_FLAG_FILTERED;  // a reset clears the register, but not the pin's last value
    avr_raise_irq(pin, external.value >> bit & 1);
  }
}

void uno_reset(uno_t *uno) {
  avr_reset(uno->avr);
  // The sketch uses neither INT0 nor INT1, and simavr would poll a low one on every cycle.
  for (int n = 0; n < 2; n++) avr_extint_set_strict_lvl_trig(uno->avr, n, 0);
  uint32_t no_console = 0;
  avr_ioctl(uno->avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_console);
  for (char port = 'B'; port <= 'D'; port++) hold_levels(uno, port);
  uno->writes_until_cut = 0;
  uno->cut_at = -1;
}

uno_t *uno_new(const char *sketch) {
  elf_firmware_t firmware = {0};
  if (elf_read_firmware(sketch, &firmware) != 0) return NULL;
  firmware.frequency = CYCLES_PER_US * 1000000;
  uno_t *uno = calloc(1, sizeof *uno);
  avr_t *avr = uno->avr = avr_make_mcu_by_name("atmega328p");
  avr_init(avr);
  avr_load_firmware(avr, &firmware);
  avr->sleep = never_sleep;
  avr_irq_t *output = avr_io_getirq(avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT);
  avr_irq_register_notify(output, on_byte, uno);
  avr_register_io_write(avr, EECR, on_eeprom_control, uno);
  memset(uno->levels, 0xFF, sizeof uno->levels);
  uno_reset(uno);
  return uno;
}

static avr_cycle_count_t wake(avr_t *avr, avr_cycle_count_t when, void *context) { return 0; }

// Runs for so long, or until the power is cut. Gives the count of bytes that it sent meanwhile.
int uno_run(uno_t *uno, int microseconds, char *sent) {
  const avr_cycle_count_t cycles = (avr_cycle_count_t)microseconds * CYCLES_PER_US;
  const avr_cycle_count_t end = uno->avr->cycle + cycles;
  avr_cycle_timer_register(uno->avr, cycles, wake, uno);  // or a sleep would overshoot the end
  uno->sent_length = 0;
  while (uno->avr->cycle < end && uno->cut_at < 0) {
    const int state = avr_run(uno->avr);
    if (state == cpu_Crashed || state == cpu_Done) return -1;
  }
  memcpy(sent, uno->sent, uno->sent_length);
  return uno->sent_length;
}

void uno_receive(uno_t *uno, int byte) {
  avr_raise_irq(avr_io_getirq(uno->avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), byte);
}

void uno_set_pin(uno_t *uno, int port, int bit, int level) {
  uno->levels[port - 'B'] = (uno->levels[port - 'B'] & ~(1 << bit)) | level << bit;
  hold_levels(uno, port);
}

// The level that the sketch drives a pin to, or -1 while the pin floats.
int uno_get_pin(uno_t *uno, int port, int bit) {
  avr_ioport_state_t state;
  avr_ioctl(uno->avr, AVR_IOCTL_IOPORT_GETSTATE(port), &state);
  return state.ddr >> bit & 1 ? state.port >> bit & 1 : -1;
}

uint8_t *uno_eeprom(uno_t *uno) {
  avr_eeprom_desc_t whole = {.size = 1024};
  avr_ioctl(uno->avr, AVR_IOCTL_EEPROM_GET, &whole);
  return whole.ee;
}

void uno_cut_power_in_write(uno_t *uno, int nth) { uno->writes_until_cut = nth; }

int uno_cut_at(uno_t *uno) { return uno->cut_at; }
