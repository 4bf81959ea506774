/* Reads an ice's tables. A lane that is not in use may hold anything, so every index is clamped. */
#pragma once

#include "ice.h"
#include "physics/math/real.h"

enum { HL_MANTISSA_BITS = 52 };

/* An entry of a table, and how far through it. */
typedef struct {
  HlInt bytes;
  HlReal fraction;
} HlPlace;

/* In a table that starts at `first`, a power of two, and has 2^bits entries to each doubling. */
static inline HlPlace hl_table_place(HlReal value, double first, int bits, int64_t entry_size) {
  const int shift = HL_MANTISSA_BITS - bits;
  HlInt offset = hl_bits(value) - hl_bits(HL_REAL(first));
  HlInt part = (offset & ((INT64_C(1) << shift) - 1)) << bits;
  return (HlPlace){hl_times(hl_shift_down(offset, shift), entry_size),
                   hl_from_bits(part | hl_bits(HL_REAL(1.0))) - 1};
}

static inline HlReal hl_table_edge(double first, HlInt entry, int bits) {
  return hl_from_bits(hl_bits(HL_REAL(first)) + (entry << (HL_MANTISSA_BITS - bits)));
}

static inline HlReal hl_cell_phase(double rest_phase, HlInt cell) {
  return hl_table_edge(rest_phase, cell, HL_CELL_BITS);
}

static inline HlPlace hl_ice_place(const HoglineIce *ice, HlReal phase) {
  return hl_table_place(hl_clamp(phase, ice->rest_phase, ice->top_phase), ice->rest_phase,
                        HL_CELL_BITS, sizeof(HlCell));
}

static inline HlPlace hl_gear_place(HlReal squared_speed) {
  return hl_table_place(hl_clamp(squared_speed, HL_LOWEST_GEAR, HL_HIGHEST_GEAR), HL_LOWEST_GEAR,
                        HL_GEAR_BITS, sizeof(HlGear));
}

static inline HlReal hl_cubic(const HlReal c[4], HlReal f) {
  return (c[0] + c[1] * f) + (c[2] + c[3] * f) * (f * f);
}

static inline HlReal hl_read(const HoglineIce *ice, HlPlace place, HlColumn column) {
  HlReal cubic[4];
  hl_fetch_four(ice->cells[0].cubics[column], place.bytes, cubic);
  return hl_cubic(cubic, place.fraction);
}

/* For a speed of HL_REST_SPEED or more. */
static inline HlReal hl_phase_at_speed(const HoglineIce *ice, HlReal speed) {
  HlPlace gear = hl_gear_place(speed * speed);
  HlReal cubic[4];
  hl_fetch_four(ice->gears[0].phase, gear.bytes, cubic);
  return hl_max(hl_cubic(cubic, gear.fraction), ice->rest_phase);
}

static inline HlInt hl_cell_holding(const HlGuide *guide, HlReal value) {
  HlReal size = hl_clamp(hl_abs(value), HL_LOWEST_GUIDE, HL_HIGHEST_GUIDE), tops[4];
  HlInt cell =
      hl_fetch_short(guide->cells, hl_table_place(size, HL_LOWEST_GUIDE, HL_GUIDE_BITS, 1).bytes);
  do {
    hl_fetch_four(guide->tops, cell << 3, tops);
    for (int i = 0; i < 4; i++) cell += hl_pick_int(tops[i] <= value, 1, 0);
  } while (hl_any(tops[3] <= value));
  return cell;
}

/* The phase at which a growing column has this value, or the nearer end of the table. A cell is so
 * nearly straight that Newton's method needs only two steps from the chord. The end of a spin is
 * common and need not be exact, so it gets one. */
static inline HlReal hl_ice_phase(const HoglineIce *ice, HlColumn column, HlReal value) {
  HlInt cell = hl_cell_holding(&ice->guides[column], value);
  HlReal c[4];
  hl_fetch_four(ice->cells[0].cubics[column], hl_times(cell, sizeof(HlCell)), c);
  HlReal f = hl_clamp((value - c[0]) / (c[1] + c[2] + c[3]), 0, 1);
  for (int step = column == HL_SPIN_LOSS; step < 2; step++)
    f = hl_clamp(f - (hl_cubic(c, f) - value) / (c[1] + f * (2 * c[2] + 3 * c[3] * f)), 0, 1);
  HlReal low = hl_cell_phase(ice->rest_phase, cell);
  return low + (hl_cell_phase(ice->rest_phase, cell + 1) - low) * f;
}
