/* Tabulates the curve, from rest upwards, by three-stage Radau collocation. The method's own
 * polynomial is the cell's cubic, and it stays stable however fast a dying stone turns. */
#include "curve.h"
#include "dimensions.h"
#include "physics/math/vec.h"

enum { STAGES = 3, SPEED_ITERATIONS = 5, CACHE_LINE = 64 };

#define ROOT_6 2.449489742783178
static const double STAGE[STAGES] = {(4 - ROOT_6) / 10, (4 + ROOT_6) / 10, 1};

/* m/s. More than one stone could have if it took the energy of sixteen at top speed. */
#define TABLE_SPEED (4.7 * HL_TOP_SPEED)

static double rest_phase(const HoglineKnobs *knobs) {
  int octave = 0;
  frexp(HL_REST_SPEED / hl_slowing(knobs, HL_REST_SPEED), &octave);
  return ldexp(0.5, octave);
}

static double cell_width(double rest, int cell) {
  return hl_cell_phase(rest, cell + 1) - hl_cell_phase(rest, cell);
}

/* The cubic that starts at `start` and has these slopes, per cell width, at the stages. */
static void fit(double cubic[4], double start, const double slope[STAGES]) {
  double early = (slope[1] - slope[0]) / (STAGE[1] - STAGE[0]);
  double late = (slope[2] - slope[1]) / (STAGE[2] - STAGE[1]);
  double bend = (late - early) / (STAGE[2] - STAGE[0]);
  cubic[0] = start;
  cubic[1] = slope[0] - early * STAGE[0] + bend * STAGE[0] * STAGE[1];
  cubic[2] = (early - bend * (STAGE[0] + STAGE[1])) / 2;
  cubic[3] = bend / 3;
}

static void fit_speed(double cubic[4], const HoglineKnobs *knobs, double start, double width) {
  double first = width * hl_slowing(knobs, start), slope[STAGES] = {first, first, first};
  fit(cubic, start, slope);
  for (int iteration = 0; iteration < SPEED_ITERATIONS; iteration++) {
    for (int s = 0; s < STAGES; s++)
      slope[s] = width * hl_slowing(knobs, hl_cubic(cubic, STAGE[s]));
    fit(cubic, start, slope);
  }
}

/* Solves three complex equations, each a row of three coefficients and a right-hand side. */
static void solve(HlVec rows[STAGES][STAGES + 1], HlVec unknown[STAGES]) {
  for (int pivot = 0; pivot < STAGES; pivot++) {
    for (int row = 0; row < STAGES; row++) {
      if (row == pivot) continue;
      HlVec ratio = hl_div(rows[row][pivot], rows[pivot][pivot]);
      for (int k = pivot; k <= STAGES; k++)
        rows[row][k] = hl_sub(rows[row][k], hl_mul(ratio, rows[pivot][k]));
    }
  }
  for (int k = 0; k < STAGES; k++) unknown[k] = hl_div(rows[k][STAGES], rows[k][k]);
}

/* As a complex number the pole obeys pole' = run' + i turn' pole. Sweeping scales both rates. */
static void fit_pole(double x[4], double y[4], const double run[STAGES], double run_scale,
                     const double turn[STAGES], double turn_scale) {
  HlVec rows[STAGES][STAGES + 1], terms[STAGES];
  for (int s = 0; s < STAGES; s++) {
    double rate = turn[s] * turn_scale, power = 1;
    for (int k = 0; k < STAGES; k++) {
      rows[s][k] = (HlVec){(k + 1) * power, -rate * power * STAGE[s]};
      power *= STAGE[s];
    }
    rows[s][STAGES] = (HlVec){run[s] * run_scale - rate * y[0], rate * x[0]};
  }
  solve(rows, terms);
  for (int k = 0; k < STAGES; k++) {
    x[k + 1] = terms[k].x;
    y[k + 1] = terms[k].y;
  }
}

/* Completes a cell whose constant terms are set. */
static void fit_cell(HlCell *cell, const HoglineKnobs *knobs, double width) {
  double(*cubic)[4] = cell->cubics;
  double run[STAGES], turn[STAGES], spin[STAGES], area[STAGES];
  fit_speed(cubic[HL_SPEED], knobs, cubic[HL_SPEED][0], width);
  for (int s = 0; s < STAGES; s++) {
    double speed = hl_cubic(cubic[HL_SPEED], STAGE[s]);
    run[s] = width * speed;
    turn[s] = width * hl_sideways(knobs, speed) / speed;
    spin[s] = width * hl_spin_slowing(knobs, speed);
  }
  fit(cubic[HL_RUN], cubic[HL_RUN][0], run);
  fit(cubic[HL_TURN], 0, turn);
  fit(cubic[HL_SPIN_LOSS], cubic[HL_SPIN_LOSS][0], spin);
  for (int s = 0; s < STAGES; s++) area[s] = width * hl_cubic(cubic[HL_SPIN_LOSS], STAGE[s]);
  fit(cubic[HL_SPIN_AREA], cubic[HL_SPIN_AREA][0], area);
  fit_pole(cubic[HL_POLE_X], cubic[HL_POLE_Y], run, 1, turn, 1);
  fit_pole(cubic[HL_SWEPT_POLE_X], cubic[HL_SWEPT_POLE_Y], run, 1 / knobs->sweep_friction, turn,
           knobs->sweep_curl / knobs->sweep_friction);
}

/* Summed from rest, the turn can be so large that it would swamp the digits of a fast stone's. */
static void sum_turn_from_top(HoglineIce *ice) {
  double above = 0;
  for (int i = ice->cell_count - 1; i >= 0; i--) {
    above -= hl_cubic(ice->cells[i].cubics[HL_TURN], 1);
    ice->cells[i].cubics[HL_TURN][0] = above;
  }
}

static void bound_cell(HoglineIce *ice, int index) {
  HlCell *cell = &ice->cells[index];
  int lowest = index - HL_BOUND_OCTAVES * HL_CELLS_PER_OCTAVE;
  double slow = ice->cells[lowest > 0 ? lowest : 0].cubics[HL_SPEED][0];
  double fast = hl_cubic(cell->cubics[HL_SPEED], 1);
  double when_slow = hl_slowing(&ice->knobs, slow), when_fast = hl_slowing(&ice->knobs, fast);
  cell->bounds[HL_LEAST_SQUARED_SPEED_AHEAD] = slow * slow;
  cell->bounds[HL_LEAST_SLOWING_AHEAD] = hl_min(when_slow, when_fast);
  cell->bounds[HL_MOST_SLOWING_AHEAD] = hl_max(when_slow, when_fast);
  cell->bounds[HL_MOST_SIDEWAYS_AHEAD] =
      hl_max(hl_sideways(&ice->knobs, slow), hl_sideways(&ice->knobs, fast));
}

/* The last cell is spare, so that a phase at the very top of the one before still has a place. */
static void build_guide(HoglineIce *ice, HlColumn column, double tops[]) {
  HlGuide *guide = &ice->guides[column];
  guide->tops = tops;
  for (int i = 0; i < ice->cell_count + 2; i++)
    tops[i] = i < ice->cell_count - 2 ? ice->cells[i + 1].cubics[column][0] : NAN;
  /* Turns are negative, so they grow as their size falls. */
  bool negative = column == HL_TURN;
  for (int step = 0, cell = 0; step < HL_GUIDE_COUNT; step++) {
    int entry = negative ? HL_GUIDE_COUNT - 1 - step : step;
    double size = hl_table_edge(HL_LOWEST_GUIDE, entry + negative, HL_GUIDE_BITS);
    while (step > 0 && tops[cell] <= (negative ? -size : size)) cell++;
    guide->cells[entry] = (uint16_t)cell;
  }
}

/* Each gear's cubic is fitted like a cell's, and then pinned to the curve where it begins. */
static void build_gears(HoglineIce *ice) {
  const HoglineKnobs *knobs = &ice->knobs;
  for (int i = 0; i < HL_GEAR_COUNT; i++) {
    HlGear *gear = &ice->gears[i];
    double low = hl_table_edge(HL_LOWEST_GEAR, i, HL_GEAR_BITS),
           width = hl_table_edge(HL_LOWEST_GEAR, i + 1, HL_GEAR_BITS) - low;
    double slope[STAGES];
    for (int s = 0; s < STAGES; s++) {
      double speed = sqrt(low + width * STAGE[s]);
      slope[s] = width / (2 * speed * hl_slowing(knobs, speed));
    }
    fit(gear->phase, hl_ice_phase(ice, HL_SPEED, sqrt(low)), slope);
    gear->law[HL_FOOT_SLOWING] = hl_slowing(knobs, sqrt(low));
    gear->law[HL_FOOT_CURVATURE] = hl_sideways(knobs, sqrt(low)) / low;
    gear->law[HL_TOP_SLOWING] = hl_slowing(knobs, sqrt(low + width));
    gear->law[HL_TOP_CURVATURE] = hl_sideways(knobs, sqrt(low + width)) / (low + width);
  }
}

/* A midpoint estimate is close enough, given the headroom in TABLE_SPEED. */
static int count_cells(const HoglineKnobs *knobs) {
  double rest = rest_phase(knobs), speed = HL_REST_SPEED;
  int count = 0;
  while (speed < TABLE_SPEED) {
    double width = cell_width(rest, count++);
    speed += width * hl_slowing(knobs, speed + width / 2 * hl_slowing(knobs, speed));
  }
  return count + 1;
}

size_t hl_ice_size(const HoglineKnobs *knobs) {
  size_t cells = (size_t)count_cells(knobs);
  return sizeof(HoglineIce) + CACHE_LINE + HL_GEAR_COUNT * sizeof(HlGear) + cells * sizeof(HlCell) +
         HL_GUIDED * (cells + 2) * sizeof(double);
}

void hl_ice_build(HoglineIce *ice, const HoglineKnobs *knobs) {
  ice->knobs = *knobs;
  ice->swept_run = 1 / knobs->sweep_friction;
  ice->swept_turn = knobs->sweep_curl / knobs->sweep_friction;
  ice->gears = (HlGear *)&ice->tables[-(uintptr_t)ice->tables % CACHE_LINE];
  ice->cells = (HlCell *)&ice->gears[HL_GEAR_COUNT];
  ice->rest_phase = rest_phase(knobs);
  ice->cell_count = count_cells(knobs);
  ice->top_phase = hl_cell_phase(ice->rest_phase, ice->cell_count - 1);
  ice->cells[0] = (HlCell){.cubics[HL_SPEED][0] = HL_REST_SPEED};
  for (int i = 0; i < ice->cell_count; i++) {
    HlCell *cell = &ice->cells[i];
    for (int column = 0; i > 0 && column < HL_COLUMN_COUNT; column++)
      cell->cubics[column][0] = hl_cubic(cell[-1].cubics[column], 1);
    fit_cell(cell, knobs, cell_width(ice->rest_phase, i));
    bound_cell(ice, i);
  }
  sum_turn_from_top(ice);
  double *tops = (double *)&ice->cells[ice->cell_count];
  for (int column = 0; column < HL_GUIDED; column++, tops += ice->cell_count + 2)
    build_guide(ice, (HlColumn)column, tops);
  build_gears(ice);
}
