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
  double terms[4][HL_COLUMN_COUNT]; /* a cubic for each column, laid out for vector instructions */
  double spin_area[4];              /* the integral of the spin loss, which turns the handle */
  double least_slowing, most_slowing, most_sideways, least_squared_speed;
} HlCell;

/* The way into the curve from a speed. Gears are indexed like cells, but by squared speed. */
typedef struct {
  double phase[4];           /* a cubic */
  double curvature, slowing; /* where the gear begins */
} HlGear;

/* Squared speeds from 2^-27, under the rest speed's, to 2^11, over that of any stone. */
#define HL_LOWEST_GEAR 0x1p-27
enum { HL_GEAR_BITS = 4, HL_GEAR_COUNT = 38 << HL_GEAR_BITS };

typedef struct {
  HlKnobs knobs;
  double rest_phase; /* a power of two */
  int cell_count;
  HlGear gears[HL_GEAR_COUNT + 1];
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
  const HlCell *cell = place.cell;
  double f = place.fraction;
  return (cell->terms[0][column] + cell->terms[1][column] * f) + (cell->terms[2][column] + cell->terms[3][column] * f) * (f * f);
}

static inline void hl_read_all(HlPlace place, double *restrict values) {
#pragma omp simd
  for (int column = 0; column < HL_COLUMN_COUNT; column++) values[column] = hl_read(place, (HlColumn)column);
}

static inline const HlGear *hl_ice_gear(const HlIce *ice, double squared_speed) {
  return &ice->gears[(hl_bits(squared_speed) - hl_bits(HL_LOWEST_GEAR)) >> (52 - HL_GEAR_BITS)];
}

/* For a speed of HL_REST_SPEED or more. */
static inline double hl_phase_at_speed(const HlIce *ice, double speed) {
  const uint64_t gear_span = UINT64_C(1) << (52 - HL_GEAR_BITS);
  double squared = speed * speed,
         fraction = (double)(int64_t)(hl_bits(squared) % gear_span) / (double)gear_span;
  double phase = hl_cubic(hl_ice_gear(ice, squared)->phase, fraction);
  return phase > ice->rest_phase ? phase : ice->rest_phase;
}

/* A power of two, moved up by this many steps of a table that has 2^bits steps to a doubling. */
static inline double hl_table_edge(double first, int steps, int bits) {
  uint64_t moved = hl_bits(first) + ((uint64_t)steps << (52 - bits));
  double edge = 0;
  memcpy(&edge, &moved, sizeof edge);
  return edge;
}

static inline double hl_cell_phase(double rest_phase, int cell) {
  return hl_table_edge(rest_phase, cell, HL_CELL_BITS);
}

/* The phase at which a growing column has this value, or the nearer end of the table. */
double hl_ice_phase(const HlIce *ice, HlColumn column, double value);

/* The unswept run of a stone, along its path, and the inverse. */
double hl_run_out(const HlIce *ice, double speed);
double hl_weight_for(const HlIce *ice, double run);
