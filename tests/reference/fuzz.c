/* Plays seeded shots on random ices, into loose, frozen and packed houses. It fails on a jam, a
 * NaN, an overlap, or any difference between the event loop and the batch, and prints a hash of
 * every result. It needs only the physics, so it can be built for any compiler or processor.
 *
 *   fuzz SHOTS [THREADS [SEED]]
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "physics/batch/batch.h"
#include "physics/batch/slips.h"
#include "physics/judge/feature_list.h"
#include "physics/shot/aim.h"
#include "physics/shot/setup.h"

enum { SHOTS_PER_HOUSE = 3 * HL_MOST_LANES, HOUSES_PER_ICE = 20 };

static uint64_t state, second_hash, hash = UINT64_C(0xCBF29CE484222325);
static int most_contacts;
static long compared;

static double between(double low, double high) { return low + (high - low) * hl_uniform(&state); }
static int below(int count) { return (int)between(0, count); }
static void fold(uint64_t *into, double value) {
  *into = (*into ^ (uint64_t)hl_bits(value + 0.0)) * UINT64_C(0x100000001B3);
  *into ^= *into >> 32;
}
static void absorb(double value) { fold(&hash, value); }

/* The hashes were pinned with this many knobs. Later ones stay as usual, and so must change none.
 */
enum { PINNED_KNOBS = 17 };

/* A third of the knobs are at an end of their range. */
static HoglineIce *new_ice(void) {
  for (;;) {
    HoglineKnobs knobs = hl_usual_knobs();
    knobs.sweep_unit = (HoglineUnit)below(2);
    for (int i = 0; i < PINNED_KNOBS; i++) {
      const HlKnobRange *range = &HL_KNOB_RANGES[i];
      const double choices[] = {range->min, range->max, between(range->min, range->max)};
      *hl_knob_in(&knobs, i) = choices[(int)hl_min(below(6), 2)];
    }
    if (hl_least_slowing(&knobs) < HL_LEAST_SLOWING) continue;
    HoglineIce *ice = malloc(hl_ice_size(&knobs));
    hl_ice_build(ice, &knobs);
    if (hl_run_out(ice, HL_TOP_SPEED) >= HL_LEAST_REACH * knobs.length) return ice;
    free(ice);
  }
}

static HlVec new_position(const HlLayout *layout, double frozen) {
  static const HlVec AROUND[] = {
      {1, 0}, {0.5, 0.8660254037844386}, {-0.5, 0.8660254037844386}, {0, 1}};
  if (layout->count > 0 && between(0, 1) < frozen) {
    HlVec way = AROUND[below(4)];
    way = hl_scale(way, below(2) ? HL_DIAMETER : -HL_DIAMETER);
    return hl_add(layout->stones[below(layout->count)].position, way);
  }
  double x = between(-4, 1.97);
  return (HlVec){x, below(3) ? between(-1, 1) : between(-2.22, 2.22)};
}

static HlLayout new_house(void) {
  HlLayout layout = {0};
  /* A frozen pack can take a thousand contacts, so it gets most of the time with few of the shots.
   */
  double frozen = below(8) ? 0 : between(0.3, 1.3);
  for (int wanted = 1 + below(15); layout.count < wanted;) {
    HlVec position = new_position(&layout, frozen);
    layout.stones[layout.count] =
        (HlStone){position, layout.count + 1, (HoglineTeam)(layout.count % 2)};
    layout.count++;
    bool on_sheet = fabs(position.y) < HL_SIDE_LIMIT - 1e-3 && position.x < HL_BACK_LIMIT - 1e-3;
    if (!on_sheet || hl_deepest_overlap(&layout).depth > 1e-12) layout.count--;
  }
  return layout;
}

/* A shot's sweeping, with room for what that points to. */
typedef struct {
  HoglineSweep sweep;
  double edges[6];
  HoglinePoint through;
} Sweep;

/* Most are aimed at a stone, from a dying touch to the hardest throw, and some dead on. */
static HoglineShot new_shot(const HoglineIce *ice, const HlLayout *layout, Sweep *room) {
  double *edges = room->edges;
  HlVec target = layout->stones[below(layout->count)].position;
  target.y += below(4) ? between(-0.3, 0.3) : 0;
  double extra = between(0, 1),
         run = ice->knobs.length * (1 + 2 * extra * extra * extra) + target.x;
  HlShot shot = {.team = HOGLINE_RED,
                 .id = HOGLINE_MAX_STONES,
                 .speed = hl_weight_for(ice, run),
                 .turn = below(3) - 1};
  if (below(5) == 0) {
    edges[0] = between(0, 20);
    edges[1] = edges[0] + between(0, 20);
    shot.plan = (HlPlan){edges, 2, (HoglineUnit)below(2)};
  }
  if (hl_aim_through(ice, target, false, &shot) != HL_AIMED) shot.broom = between(-2, 2);
  room->sweep = (HoglineSweep){edges, shot.plan.count, shot.plan.unit, 0, NULL};
  return (HoglineShot){shot.speed, shot.broom, (int)shot.turn, shot.team,
                       shot.plan.count ? &room->sweep : NULL};
}

/* What a batch says of each throw. */
typedef struct {
  int8_t scores[SHOTS_PER_HOUSE];
  double values[SHOTS_PER_HOUSE];
  bool fouls[SHOTS_PER_HOUSE];
  HoglinePoint positions[SHOTS_PER_HOUSE * HOGLINE_MAX_STONES];
} Played;

static void play_in_lanes(HlBatch batch, Played *played) {
  batch.results =
      (HoglineResults){played->scores, played->values, played->positions, played->fouls};
  compared += SHOTS_PER_HOUSE - hl_play_batch(&batch).alone;
}

static const char *difference(const HlBatch *batch, const HlSheet *sheet, const Played *played,
                              int index) {
  HoglinePoint positions[HOGLINE_MAX_STONES];
  HoglineStone after[HOGLINE_MAX_STONES];
  int count = sheet->start.count, kept = 0, score = 0;
  hl_sheet_positions(sheet, positions);
  HL_EACH (i, sheet->in_play) {
    after[kept++] = (HoglineStone){positions[i].x, positions[i].y, sheet->start.stones[i].team};
  }
  for (int i = 0; i < count; i++) {
    HoglinePoint in_lane = played->positions[index * count + i];
    if (isnan(positions[i].x) ? !isnan(in_lane.x)
                              : in_lane.x != positions[i].x || in_lane.y != positions[i].y)
      return "a lane that differs";
  }
  double value = NAN;
  HoglineTeam team = batch->shots[index].team;
  hogline_score(after, kept, team, &score);
  hogline_judge(batch->ice, after, kept, team, batch->options.judge, &value, NULL);
  if (played->fouls[index] != sheet->foul) return "a foul that differs";
  if (played->scores[index] != score) return "a score that differs";
  bool may_stand = sheet->foul && batch->options.no_tick;
  return played->values[index] == value || (may_stand && played->values[index] < value)
             ? NULL
             : "a value that differs";
}

static const char *fault_in(const HlSheet *sheet, bool hashed) {
  HlLayout after;
  hl_sheet_layout(sheet, &after);
  most_contacts = sheet->contacts > most_contacts ? sheet->contacts : most_contacts;
  if (hashed) absorb(sheet->now);
  if (sheet->jammed) return "a jam";
  for (int i = 0; i < after.count; i++) {
    HlVec position = after.stones[i].position;
    if (!isfinite(position.x + position.y)) return "a NaN";
    if (fabs(position.y) >= HL_SIDE_LIMIT || position.x >= HL_BACK_LIMIT)
      return "a stone left off the sheet";
    if (hashed) absorb(position.x), absorb(position.y);
  }
  return hl_deepest_overlap(&after).depth > 1e-6 ? "an overlap" : NULL;
}

static long compare(const HlBatch *batch, long first, bool hashed) {
  Played played;
  HlSetup setup;
  play_in_lanes(*batch, &played);
  hl_read_setup(&setup, batch->ice, batch->stones, batch->stone_count, &batch->options);
  long faults = 0;
  for (int i = 0; i < SHOTS_PER_HOUSE; i++) {
    HlSheet sheet;
    hl_play_shot(&sheet, &setup, &batch->shots[i]);
    const char *fault = fault_in(&sheet, hashed);
    if (!fault) fault = difference(batch, &sheet, &played, i);
    if (fault) printf("shot %ld%s: %s\n", first + i, hashed ? "" : ", varied", fault);
    faults += fault != NULL;
    if (!hashed) fold(&second_hash, played.values[i]);
  }
  return faults;
}

/* The same throw by either team, with a policy or up to three windows, which may use up the budget.
 */
static void vary(const HlBatch *batch, HoglineShot *shot, Sweep *room) {
  const HoglineKnobs *knobs = &batch->ice->knobs;
  HoglineSweep *sweep = &room->sweep;
  *sweep = (HoglineSweep){room->edges, 2 * below(4), (HoglineUnit)below(2), 0, NULL};
  shot->sweep = sweep;
  shot->team = (HoglineTeam)below(2);
  double longest = sweep->unit == HOGLINE_METRES ? knobs->length : knobs->length / shot->speed;
  for (int i = 0; i < sweep->edge_count; i++) {
    double step = i % 2 && below(4) == 0 && knobs->sweep_budget > 0 ? knobs->sweep_budget
                                                                    : between(1e-3, longest);
    room->edges[i] = i > 0 ? room->edges[i - 1] + step : step * below(2);
  }
  if (sweep->edge_count > 0) return;
  const HoglineStone *stone = &batch->stones[below(batch->stone_count)];
  room->through = (HoglinePoint){stone->x, stone->y};
  sweep->through = below(3) ? &room->through : NULL;
  sweep->run = below(2) ? hl_run_out(batch->ice, shot->speed) + between(-1, 2) : 0;
}

/* Each house is played twice. The second time draws on a stream of its own and has its own hash, so
 * that the first hash stays the one that every release has had. */
static long play_house(const HoglineIce *ice, const HoglineJudge *judge, int threads, long first) {
  HlLayout layout = new_house();
  HoglineShot shots[SHOTS_PER_HOUSE];
  Sweep sweeps[SHOTS_PER_HOUSE];
  HlBatch batch = {
      .ice = ice, .stone_count = layout.count, .shots = shots, .shot_count = SHOTS_PER_HOUSE};
  batch.options = (HoglineOptions){
      .threads = threads, .slip_count = 1, .slips = &(HoglineSlip){0}, .judge = judge};
  batch.options.protect = below(10) == 0;
  hl_write_layout(&layout, batch.stones);
  for (int i = 0; i < SHOTS_PER_HOUSE; i++) shots[i] = new_shot(ice, &layout, &sweeps[i]);
  batch.lanes = (int)hl_min(2 << below(3), hl_most_lanes());
  long faults = compare(&batch, first, true);

  uint64_t kept = state;
  state = ~state;
  for (int i = 0; i < SHOTS_PER_HOUSE; i++) vary(&batch, &shots[i], &sweeps[i]);
  batch.options.no_tick = below(4) == 0;
  batch.options.strict_hog = below(4) == 0;
  faults += compare(&batch, first, false);
  state = kept;
  return faults;
}

/* It reads every feature, and one input of its own. */
static HoglineNetwork *new_network(void) {
  enum { INPUTS = HL_FEATURE_COUNT + 1, HIDDEN = 20, OUTPUTS = 3 };
  const char *names[INPUTS];
  double weights[INPUTS * HIDDEN];
  uint64_t seed = 1;
  for (int i = 0; i < INPUTS; i++) names[i] = hogline_feature_name(i);
  for (int i = 0; i < INPUTS * HIDDEN; i++) weights[i] = hl_uniform(&seed) - 0.5;
  const HoglineLayer layers[] = {{HIDDEN, weights, weights}, {OUTPUTS, weights, NULL}};
  HoglineNetwork *network = NULL;
  hogline_create_network(names, INPUTS, layers, 2, NULL, &network);
  return network;
}

int main(int count, char **arguments) {
  long wanted = count > 1 ? strtol(arguments[1], NULL, 10) : 0, played = 0, faults = 0;
  int threads = count > 2 ? (int)strtol(arguments[2], NULL, 10) : 1;
  state = count > 3 ? strtoull(arguments[3], NULL, 10) : 1;
  HoglineNetwork *network = new_network();
  const HoglineJudge judge = {network, (double[]){0.7}, 1, (double[]){-1, 0.2, 1}, 3};
  while (played < wanted) {
    uint64_t seed = state;
    long before = faults;
    HoglineIce *ice = new_ice();
    for (int house = 0; house < HOUSES_PER_ICE; house++, played += SHOTS_PER_HOUSE)
      faults += play_house(ice, &judge, threads, played);
    free(ice);
    if (faults > before) printf("seed %" PRIu64 " begins with that ice\n", seed);
  }
  hogline_free(network);
  printf(
      "%ld shots twice over, %ld in lanes too, %ld faults, at most %d contacts, hashes %016" PRIx64
      " %016" PRIx64 "\n",
      played, compared, faults, most_contacts, hash, second_hash);
  return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
