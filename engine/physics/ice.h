/* An ice: its knobs, and the one curve that every stone on it follows.
 *
 * Slowing and turning depend on speed alone, so any slide is a piece of the same curve, rotated,
 * shifted and perhaps mirrored. The curve is tabulated against its `phase`: the seconds an unswept
 * stone has left, plus `rest_phase`. Each doubling of phase gets the same number of cells, which
 * follows the law's singularities near rest and lets a double's top bits index the table. */
#pragma once

#include <stdint.h>
#include <string.h>

#include "law.h"

/* Every column but the poles grows with phase. */
typedef enum {
  HL_SPEED,
  HL_RUN,       /* metres left to slide */
  HL_TURN,      /* radians; only differences mean anything */
  HL_SPIN_LOSS, /* rad/s still to be lost */
  HL_SPIN_AREA, /* the integral of that, which turns the handle */
  /* The pole is where a stone that never stopped turning would finish, in the stone's own frame.
   * Unlike a position it stays smooth when the path winds into a tight spiral. */
  HL_POLE_X,
  HL_POLE_Y,
  HL_SWEPT_POLE_X,
  HL_SWEPT_POLE_Y,
  HL_COLUMN_COUNT
} HlColumn;

enum {
  HL_CELL_BITS = 5,
  HL_CELLS_PER_OCTAVE = 1 << HL_CELL_BITS,
  HL_CELL_SHIFT = 52 - HL_CELL_BITS,
  /* A cell's bounds hold until the phase has halved this many times. */
  HL_BOUND_OCTAVES = 2
};

typedef struct {
  double cubic[HL_COLUMN_COUNT][4];
  double least_slowing, most_slowing, most_sideways;
} HlCell;

typedef struct {
  HlKnobs knobs;
  double rest_phase; /* a power of two */
  int cell_count;
  HlCell cells[];
} HlIce;

/* The caller owns the memory. The knobs must be in range, and slow a stone by HL_LEAST_SLOWING. */
size_t hl_ice_size(const HlKnobs *knobs);
void hl_ice_build(HlIce *ice, const HlKnobs *knobs);

/* A place on the curve. */
typedef struct {
  const HlCell *cell;
  double fraction;
} HlPlace;

static inline uint64_t hl_bits(double value) {
  uint64_t bits = 0;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

/* For a phase from rest_phase up to one that hl_ice_phase returned. */
static inline HlPlace hl_ice_place(const HlIce *ice, double phase) {
  const uint64_t cell_span = UINT64_C(1) << HL_CELL_SHIFT;
  uint64_t offset = hl_bits(phase) - hl_bits(ice->rest_phase);
  return (HlPlace){&ice->cells[offset / cell_span],
                   (double)(int64_t)(offset % cell_span) / (double)cell_span};
}

static inline double hl_cubic(const double c[4], double f) {
  return (c[0] + c[1] * f) + (c[2] + c[3] * f) * (f * f);
}

static inline double hl_read(HlPlace place, HlColumn column) {
  return hl_cubic(place.cell->cubic[column], place.fraction);
}

/* The phase at which a cell begins. */
double hl_cell_phase(double rest_phase, int cell);
/* The phase at which a growing column has this value, or the nearer end of the table. */
double hl_ice_phase(const HlIce *ice, HlColumn column, double value);

/* The unswept run of a stone, along its path, and the inverse. */
double hl_run_out(const HlIce *ice, double speed);
double hl_weight_for(const HlIce *ice, double run);
