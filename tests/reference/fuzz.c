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
#include "physics/judge/score.h"
#include "physics/shot/aim.h"

enum { SHOTS_PER_HOUSE = 3 * HL_MOST_LANES, HOUSES_PER_ICE = 20 };

static uint64_t state, hash = UINT64_C(0xCBF29CE484222325);
static int most_contacts;
static long compared;

static double between(double low, double high) { return low + (high - low) * hl_uniform(&state); }
static int below(int count) { return (int)between(0, count); }
static void absorb(double value) {
  hash = (hash ^ (uint64_t)hl_bits(value + 0.0)) * UINT64_C(0x100000001B3);
  hash ^= hash >> 32;
}

/* A third of the knobs are at an end of their range. */
static HlIce *new_ice(void) {
  for (;;) {
    HlKnobs knobs = {.sweep_unit = (HlUnit)below(2)};
    for (const HlKnobRange *range = HL_KNOB_RANGES; range < HL_KNOB_RANGES + HL_KNOB_COUNT;
         range++) {
      const double choices[] = {range->min, range->max, between(range->min, range->max)};
      *(double *)((char *)&knobs + range->offset) = choices[(int)hl_min(below(6), 2)];
    }
    if (hl_least_slowing(&knobs) < HL_LEAST_SLOWING) continue;
    HlIce *ice = malloc(hl_ice_size(&knobs));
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
    layout.stones[layout.count] = (HlStone){position, layout.count + 1, (HlTeam)(layout.count % 2)};
    layout.count++;
    bool on_sheet = fabs(position.y) < HL_SIDE_LIMIT - 1e-3 && position.x < HL_BACK_LIMIT - 1e-3;
    if (!on_sheet || hl_deepest_overlap(&layout).depth > 1e-12) layout.count--;
  }
  return layout;
}

/* Most are aimed at a stone, from a dying touch to the hardest throw, and some dead on. */
static HlShot new_shot(const HlSetup *setup, double edges[2]) {
  const HlIce *ice = setup->ice;
  HlVec target = setup->layout.stones[below(setup->layout.count)].position;
  target.y += below(4) ? between(-0.3, 0.3) : 0;
  double extra = between(0, 1),
         run = ice->knobs.length * (1 + 2 * extra * extra * extra) + target.x;
  HlShot shot = {
      .team = HL_RED, .id = HL_MAX_STONES, .speed = hl_weight_for(ice, run), .turn = below(3) - 1};
  if (below(5) == 0) {
    edges[0] = between(0, 20);
    edges[1] = edges[0] + between(0, 20);
    shot.plan = (HlPlan){edges, 2, (HlUnit)below(2)};
  }
  if (hl_aim_through(ice, target, false, &shot) != HL_AIMED) shot.broom = between(-2, 2);
  return shot;
}

/* Plays a house's shots in lanes of one width, and keeps where each stone ends. */
typedef struct {
  bool finished;
  double squared[HL_MAX_STONES];
} InLanes;

static void play_in_lanes(const HlSetup *setup, const HlShot shots[], int lanes,
                          InLanes results[]) {
  HlLaneHouse house;
  bool suits = hl_lane_house(setup, &house);
  for (int first = 0; first < SHOTS_PER_HOUSE; first += lanes) {
    HlLaneShots group = {0};
    for (int lane = 0; lane < lanes; lane++) {
      group.speed[lane] = shots[first + lane].speed;
      group.broom[lane] = shots[first + lane].broom;
      group.turn[lane] = shots[first + lane].turn;
    }
    hl_play_lanes(lanes, &house, &group);
    for (int lane = 0; lane < lanes; lane++) {
      InLanes *result = &results[first + lane];
      result->finished = suits && !group.unfinished[lane] && shots[first + lane].plan.count == 0;
      for (int stone = 0; stone <= house.count; stone++)
        result->squared[stone] = group.squared[stone][lane];
    }
  }
}

static bool agrees(const HlSheet *sheet, const InLanes *result) {
  for (int stone = 0; result->finished && stone < sheet->start.count; stone++) {
    HlVec position = sheet->legs[stone].from.position;
    if (result->squared[stone] !=
        (sheet->in_play & hl_only(stone) ? hl_dot(position, position) : INFINITY))
      return false;
  }
  return true;
}

static const char *fault_in(const HlSetup *setup, const HlShot *shot, int batch_score,
                            const InLanes *in_lanes) {
  HlSheet sheet;
  HlLayout after;
  hl_set_up(&sheet, setup);
  hl_sheet_deliver(&sheet, shot);
  hl_sheet_finish(&sheet);
  hl_sheet_layout(&sheet, &after);
  most_contacts = sheet.contacts > most_contacts ? sheet.contacts : most_contacts;
  compared += in_lanes->finished;
  absorb(sheet.now);
  if (sheet.jammed) return "a jam";
  if (!agrees(&sheet, in_lanes)) return "a lane that differs";
  if (hl_score(&after, shot->team) != batch_score) return "a batch that differs";
  for (int i = 0; i < after.count; i++) {
    HlVec position = after.stones[i].position;
    if (!isfinite(position.x + position.y)) return "a NaN";

    if (fabs(position.y) >= HL_SIDE_LIMIT || position.x >= HL_BACK_LIMIT)
      return "a stone left off the sheet";
    absorb(position.x);
    absorb(position.y);
  }
  return hl_deepest_overlap(&after).depth > 1e-6 ? "an overlap" : NULL;
}

static long play_house(const HlIce *ice, int threads, long first) {
  HlSetup setup = {.ice = ice, .rules.lines = true, .layout = new_house()};
  setup.protected_stones = below(10) == 0;
  HlShot shots[SHOTS_PER_HOUSE];
  double edges[SHOTS_PER_HOUSE][2];
  int8_t scores[SHOTS_PER_HOUSE];
  for (int i = 0; i < SHOTS_PER_HOUSE; i++) shots[i] = new_shot(&setup, edges[i]);
  hl_score_batch(&(HlBatch){&setup, shots, &(HlSlip){0}, SHOTS_PER_HOUSE, 1, threads, NULL, NULL},
                 scores);
  InLanes in_lanes[SHOTS_PER_HOUSE];
  int lanes = 2 << below(3);
  play_in_lanes(&setup, shots, lanes < hl_most_lanes() ? lanes : hl_most_lanes(), in_lanes);
  long faults = 0;
  for (int i = 0; i < SHOTS_PER_HOUSE; i++) {
    const char *fault = fault_in(&setup, &shots[i], scores[i], &in_lanes[i]);
    if (fault) printf("shot %ld: %s\n", first + i, fault);
    faults += fault != NULL;
  }
  return faults;
}

int main(int count, char **arguments) {
  long wanted = count > 1 ? strtol(arguments[1], NULL, 10) : 0, played = 0, faults = 0;
  int threads = count > 2 ? (int)strtol(arguments[2], NULL, 10) : 1;
  state = count > 3 ? strtoull(arguments[3], NULL, 10) : 1;
  while (played < wanted) {
    uint64_t seed = state;
    long before = faults;
    HlIce *ice = new_ice();
    for (int house = 0; house < HOUSES_PER_ICE; house++, played += SHOTS_PER_HOUSE)
      faults += play_house(ice, threads, played);
    free(ice);
    if (faults > before) printf("seed %" PRIu64 " begins with that ice\n", seed);
  }
  printf("%ld shots, %ld in lanes too, %ld faults, at most %d contacts, hash %016" PRIx64 "\n",
         played, compared, faults, most_contacts, hash);
  return faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
