/* Takes a batch's throws a vector at a time: delivers them, plays them out, applies the rules, and
 * writes the results. */
#include "physics/judge/value.h"
#include "physics/shot/policy.h"
#include "rounds.h"

/* What is the same for all the throws. */
typedef struct {
  HlVec stones[HOGLINE_MAX_STONES];
  const HlBatch *batch;
  double open_ice;
  HlSet red;
  bool on_a_line; /* a stone is so near one that only the event loop can say if it is out */
} Start;

typedef struct {
  HlReal speed, broom, turn;
  HlMask red;
  const HoglineShot *shots[HL_LANES];
  double policy_edges[HL_LANES][2];
  int first, count; /* the spare lanes repeat the last throw */
  bool any_swept;
} Throws;

static void read_start(Start *start, const HlBatch *batch) {
  start->batch = batch;
  start->red = 0;
  start->on_a_line = false;
  double nearest = INFINITY;
  for (int i = 0; i < batch->stone_count; i++) {
    const HoglineStone *stone = &batch->stones[i];
    start->stones[i] = (HlVec){HL_REAL(stone->x), HL_REAL(stone->y)};
    start->red |= stone->team == HOGLINE_RED ? hl_only(i) : 0;
    start->on_a_line |=
        !batch->options.no_lines && hl_any(hl_gap_to_lines(start->stones[i]) < HL_LINE_SLACK);
    nearest = stone->x < nearest ? stone->x : nearest;
  }
  start->stones[batch->stone_count] = (HlVec){0};
  start->open_ice = batch->ice->knobs.length + nearest - (HL_DIAMETER + 0.01);
}

static inline void read_throws(Throws *throws, const HlBatch *batch, int first, int end) {
  const HoglineSlip *slips = batch->options.slips;
  int slip_count = batch->options.slip_count, slip = first % slip_count;
  const HoglineShot *shot = &batch->shots[first / slip_count];
  HlReal speed = HL_REAL(0), broom = speed, turn = speed;
  HlInt team = HL_INT(0);
  throws->first = first;
  throws->count = end - first < HL_LANES ? end - first : HL_LANES;
  throws->any_swept = false;
#pragma GCC unroll 8
  for (int lane = 0; lane < HL_LANES; lane++) {
    throws->shots[lane] = shot;
    throws->any_swept |= shot->sweep != NULL;
    speed[lane] = shot->speed + slips[slip].speed;
    broom[lane] = shot->broom + slips[slip].broom;
    turn[lane] = shot->turn;
    team[lane] = shot->team;
    if (lane + 1 < throws->count && ++slip == slip_count) slip = 0, shot++;
  }
  throws->speed = hl_clamp(speed, 0, HL_TOP_SPEED);
  throws->broom = hl_clamp(broom, -HL_WIDEST_BROOM, HL_WIDEST_BROOM);
  throws->turn = turn;
  throws->red = team == (int64_t)HOGLINE_RED;
}

STAGE HlReal follow_policies(const HoglineIce *ice, const Throws *throws, const HlMotion *release) {
  HlPolicy policy = {0};
  for (int lane = 0; lane < HL_LANES; lane++) {
    const HoglineSweep *sweep = throws->shots[lane]->sweep;
    if (!sweep || sweep->edge_count > 0) continue;
    policy.run[lane] = sweep->run;
    if (!sweep->through) continue;
    policy.holds_line[lane] = -1;
    policy.through.x[lane] = sweep->through->x;
    policy.through.y[lane] = sweep->through->y;
  }
  return hl_any((policy.run > 0) | policy.holds_line) ? hl_metres_to_sweep(ice, release, &policy)
                                                      : HL_REAL(0);
}

static void read_plans(Rink *rink, Throws *throws, const HlMotion *release) {
  Brooms *brooms = &rink->brooms;
  HlReal metres = follow_policies(rink->ice, throws, release);
  for (int lane = 0; lane < HL_LANES; lane++) {
    const HoglineSweep *sweep = throws->shots[lane]->sweep;
    bool planned = sweep && sweep->edge_count > 0;
    throws->policy_edges[lane][0] = 0;
    throws->policy_edges[lane][1] = metres[lane];
    brooms->next[lane] = planned ? sweep->edges : throws->policy_edges[lane];
    brooms->end[lane] = brooms->next[lane] + (planned            ? sweep->edge_count
                                              : metres[lane] > 0 ? 2
                                                                 : 0);
    brooms->in_metres[lane] = !planned || sweep->unit == HOGLINE_METRES ? -1 : 0;
  }
  brooms->spent = HL_REAL(0);
  brooms->edge = HL_REAL(-1);
  brooms->edge_time = brooms->budget_time = HL_REAL(INFINITY);
  pass_edge(rink, hl_not((HlMask){0}));
  brooms->waiting = brooms->edge < INFINITY;
  /* Brooms that go down at release leave the stone's motion just as it was. */
  brooms->down = brooms->edge == 0;
  pass_edge(rink, brooms->down);
}

static inline void deliver(Rink *rink, const Start *start, Throws *throws) {
  const HoglineKnobs *knobs = &rink->ice->knobs;
  HlMask all = hl_not((HlMask){0});
  HlSet shooter = hl_only(rink->count - 1);
  rink->slots = rink->changed = 0;
  rink->now = HL_REAL(0);
  rink->touched = rink->removed = rink->struck = rink->stopped = HL_INT(0);
  rink->unfinished = HL_INT(start->on_a_line ? -1 : 0);
  rink->resting = HL_INT(shooter - 1);
  rink->brooms.waiting = rink->brooms.down = (HlMask){0};
  rink->sweeping = throws->any_swept && knobs->sweep_budget >= HL_LAST_OF_BUDGET;
  HlMotion release = hl_release(knobs, throws->speed, throws->broom, throws->turn);
  if (rink->sweeping) read_plans(rink, throws, &release);
  launch(rink, claim_slot(rink, HL_INT(shooter), all), &release, all);
  if (!rink->sweeping) return;
  time_brooms(rink, all, all);
  sweep_open_ice(rink, start->open_ice);
}

/* After a foul the stones go back, and the thrown one is removed. */
static inline void put_back(Rink *rink, const Start *start, HlMask foul) {
  if (!hl_any(foul)) return;
  for (int i = 0; i < rink->count; i++)
    rink->stones[i] = hl_pick_vec(foul, start->stones[i], rink->stones[i]);
  rink->resting = hl_pick_int(foul, hl_only(rink->count - 1) - 1, rink->resting);
}

/* Applies the guard rule and the hog line, and returns the lanes that fouled. */
static inline HlMask apply_rules(Rink *rink, const Start *start) {
  const HoglineOptions *options = &start->batch->options;
  int shooter = rink->count - 1;
  if (rink->lines) {
    HlMask saved = options->strict_hog ? (HlMask){0} : rink->touched != 0;
    rink->resting &=
        ~(hl_short_of_hog_line(rink->stones[shooter]) & hl_not(saved) & hl_only(shooter));
  }
  HlMask foul = (rink->removed & options->protect) != 0;
  put_back(rink, start, foul);
  return foul;
}

static void play_again_alone(Rink *rink, const HlBatch *batch, const Throws *throws, HlMask *foul,
                             HlTrouble *trouble) {
  for (int lane = 0; lane < throws->count; lane++) {
    if (!rink->unfinished[lane]) continue;
    HoglineShot shot = *throws->shots[lane];
    shot.speed = throws->speed[lane];
    shot.broom = throws->broom[lane];
    HlEnding ending;
    hl_play_alone(batch, &shot, &ending);
    HL_EACH (i, ending.in_play) {
      rink->stones[i].x[lane] = ending.positions[i].x;
      rink->stones[i].y[lane] = ending.positions[i].y;
    }
    rink->resting[lane] = ending.in_play;
    rink->touched[lane] = ending.touched;
    (*foul)[lane] = ending.foul ? -1 : 0;
    trouble->alone++;
    if (ending.jammed && trouble->first_jam == HL_NO_JAM) trouble->first_jam = throws->first + lane;
  }
}

static inline HlMask ticked(const Rink *rink, HlSet guards) {
  HlMask ticked = {0};
  HL_EACH (i, guards) {
    ticked |=
        hl_holds(rink->touched & rink->resting, i) & hl_not(hl_is_centre_guard(rink->stones[i]));
  }
  return ticked;
}

static inline HlHouse house_of(const Rink *rink, const Start *start, const Throws *throws) {
  HlInt ours = hl_pick_int(throws->red, start->red, ~start->red) | hl_only(rink->count - 1);
  return (HlHouse){rink->stones, rink->count, rink->resting, ours};
}

STAGE HlReal value_of(const Rink *rink, const Start *start, const Throws *throws) {
  HlReal outputs[HOGLINE_MAX_UNITS];
  HlHouse house = house_of(rink, start, throws);
  return hl_value(start->batch->options.judge, &house, rink->ice->knobs.length, outputs);
}

static void write_positions(const Rink *rink, const Throws *throws, HoglinePoint positions[]) {
  HoglinePoint *point = &positions[(ptrdiff_t)throws->first * rink->count];
  for (int lane = 0; lane < throws->count; lane++)
    for (int i = 0; i < rink->count; i++)
      *point++ = rink->resting[lane] & hl_only(i)
                     ? (HoglinePoint){rink->stones[i].x[lane], rink->stones[i].y[lane]}
                     : (HoglinePoint){NAN, NAN};
}

/* A tick is put back too. But the other team may let it stand, so it is worth the lesser. */
static inline void write_results(Rink *rink, const Start *start, const Throws *throws,
                                 HlMask foul) {
  const HoglineResults *results = &start->batch->results;
  HlMask tick = ticked(rink, start->batch->options.no_tick) & hl_not(foul);
  HlReal value = results->values ? value_of(rink, start, throws) : HL_REAL(0);
  put_back(rink, start, tick);
  if (results->values && hl_any(tick)) value = hl_min(value, value_of(rink, start, throws));
  if (results->values)
    memcpy(&results->values[throws->first], &value, (size_t)throws->count * sizeof(double));
  if (results->scores) {
    int32_t scores[HL_LANES];
    HlHouse house = house_of(rink, start, throws);
    hl_store_ints(scores, hl_our_count(&house));
    for (int lane = 0; lane < throws->count; lane++)
      results->scores[throws->first + lane] = (int8_t)scores[lane];
  }
  for (int lane = 0; results->fouls && lane < throws->count; lane++)
    results->fouls[throws->first + lane] = (foul | tick)[lane] != 0;
  if (results->positions) write_positions(rink, throws, results->positions);
}

#define NAMED(lanes) hl_play_##lanes##_lanes
#define PLAY(lanes) NAMED(lanes)

HlTrouble PLAY(HL_LANES)(const HlBatch *batch, int first, int end) {
  HlTrouble trouble = {0, HL_NO_JAM};
  Start start;
  Throws throws;
  Rink rink;
  read_start(&start, batch);
  rink.ice = batch->ice;
  rink.count = batch->stone_count + 1;
  rink.lines = !batch->options.no_lines;
  for (HlSet moved = hl_only(rink.count) - 1; first < end; first += HL_LANES) {
    HL_EACH (i, moved) {
      rink.stones[i] = start.stones[i];
    }
    read_throws(&throws, batch, first, end);
    deliver(&rink, &start, &throws);
    play_out(&rink);
    HlMask foul = apply_rules(&rink, &start);
    moved = hl_union(rink.touched);
    if (hl_any(rink.unfinished)) play_again_alone(&rink, batch, &throws, &foul, &trouble);
    write_results(&rink, &start, &throws, foul);
    moved |= hl_union(rink.touched);
  }
  return trouble;
}
