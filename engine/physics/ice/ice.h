/* An ice: its knobs, and the one curve that every stone on it follows.
 *
 * Slowing and turning depend on speed alone, so any slide is a piece of the same curve, rotated,
 * shifted and perhaps mirrored. The curve is tabulated against its `phase`: the seconds an unswept
 * stone has left, plus `rest_phase`. Each doubling of phase gets the same number of cells, which
 * follows the law's singularities near rest and lets a double's top bits index the table. */
#pragma once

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
  HL_SPIN_AREA, /* the integral of the spin loss, which turns the handle */
  HL_COLUMN_COUNT
} HlColumn;

enum {
  HL_CELL_BITS = 5,
  HL_CELLS_PER_OCTAVE = 1 << HL_CELL_BITS,

  /* A cell's bounds hold until the phase has halved this many times. */
  HL_BOUND_OCTAVES = 2
};

typedef enum {
  HL_LEAST_SLOWING_AHEAD,
  HL_MOST_SLOWING_AHEAD,
  HL_MOST_SIDEWAYS_AHEAD,
  HL_LEAST_SQUARED_SPEED_AHEAD,
  HL_BOUND_COUNT
} HlBound;

typedef struct {
  double cubics[HL_COLUMN_COUNT][4];
  double bounds[HL_BOUND_COUNT];
} HlCell;

/* The law at each end of a gear. */
enum { HL_FOOT_CURVATURE, HL_FOOT_SLOWING, HL_TOP_CURVATURE, HL_TOP_SLOWING };

/* The way into the curve from a speed. Gears are indexed like cells, but by squared speed. */
typedef struct {
  double phase[4]; /* a cubic */
  double law[4];
} HlGear;

/* Squared speeds from 2^-27, under the rest speed's, to 2^11, over that of any stone. */
#define HL_LOWEST_GEAR 0x1p-27
#define HL_HIGHEST_GEAR 0x1.fp10
enum { HL_GEAR_BITS = 4, HL_GEAR_COUNT = 38 << HL_GEAR_BITS };

/* The way into the curve from a column's value. Entries are indexed like cells, but by its size. */
#define HL_LOWEST_GUIDE 0x1p-14
#define HL_HIGHEST_GUIDE 0x1.fep9
enum { HL_GUIDE_BITS = 7, HL_GUIDE_COUNT = 24 << HL_GUIDE_BITS, HL_GUIDED = HL_SPIN_LOSS + 1 };

typedef struct {
  uint16_t cells[HL_GUIDE_COUNT]; /* no value of this size is in an earlier cell */
  double *tops; /* where each cell ends, and then four NaNs, which no value reaches */
} HlGuide;

struct HoglineIce {
  HoglineKnobs knobs;
  double swept_run, swept_turn; /* metres slid, and radians turned, per unit of the table's */
  double rest_phase;            /* a power of two */
  double top_phase;             /* where the last cell begins */
  int cell_count;
  HlGear *gears;
  HlCell *cells;
  HlGuide guides[HL_GUIDED];
  char tables[]; /* where those point, aligned to cache lines. So an ice cannot be moved. */
};

/* The caller owns the memory. The knobs must be in range, and slow a stone by HL_LEAST_SLOWING. */
size_t hl_ice_size(const HoglineKnobs *knobs);
void hl_ice_build(HoglineIce *ice, const HoglineKnobs *knobs);

/* The unswept run of a stone, along its path, and the inverse. */
double hl_run_out(const HoglineIce *ice, double speed);
double hl_weight_for(const HoglineIce *ice, double run);
