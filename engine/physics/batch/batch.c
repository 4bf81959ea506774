#include "batch.h"

#include "physics/judge/score.h"

enum { THROWS_PER_TASK = 128 };

void hl_set_up(HlSheet *sheet, const HlSetup *setup) {
  hl_sheet_init(sheet, setup->ice, setup->rules, &setup->layout);
  sheet->protected_stones = setup->protected_stones;
}

bool hl_play_shot(const HlSetup *setup, const HlShot *shot, HlLayout *after) {
  HlSheet sheet;
  hl_set_up(&sheet, setup);
  hl_sheet_deliver(&sheet, shot);
  hl_sheet_finish(&sheet);
  hl_sheet_layout(&sheet, after);
  return !sheet.jammed;
}

int hl_most_lanes(void) {
#ifdef HL_X86_LANES
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512dq")) return 8;
  if (__builtin_cpu_supports("avx2")) return 4;
#endif
  return 2;
}

void hl_play_lanes(int lanes, const HlLaneHouse *house, HlLaneShots *shots) {
#ifdef HL_X86_LANES
  (lanes == 8 ? hl_play_8_lanes : lanes == 4 ? hl_play_4_lanes : hl_play_2_lanes)(house, shots);
#else
  (void)lanes;
  hl_play_2_lanes(house, shots);
#endif
}

bool hl_lane_house(const HlSetup *setup, HlLaneHouse *house) {
  *house = (HlLaneHouse){setup->ice, setup->rules.lines, setup->rules.strict_hog,
                         setup->layout.count, .protected_stones = setup->protected_stones};
  bool clear_of_lines = true;
  for (int i = 0; i < house->count; i++) {
    const HlStone *stone = &setup->layout.stones[i];
    house->x[i] = stone->position.x;
    house->y[i] = stone->position.y;
    house->red |= stone->team == HL_RED ? hl_only(i) : 0;
    clear_of_lines &= hl_gap_to_lines(stone->position) >= HL_LINE_SLACK;
  }
  return clear_of_lines || !house->lines;
}

static HlShot slipped(HlShot shot, HlSlip slip) {
  shot.speed = hl_clamp(shot.speed + slip.speed, 0, HL_TOP_SPEED);
  shot.broom = hl_clamp(shot.broom + slip.broom, -HL_WIDEST_BROOM, HL_WIDEST_BROOM);
  return shot;
}

static int8_t score_alone(const HlBatch *batch, int index) {
  HlShot shot =
      slipped(batch->shots[index / batch->slip_count], batch->slips[index % batch->slip_count]);
  HlLayout after;
  return (int8_t)(hl_play_shot(batch->setup, &shot, &after) ? hl_score(&after, shot.team)
                                                            : HL_JAMMED);
}

/* Throws waiting for the lanes to fill. */
typedef struct {
  int count, indices[HL_MOST_LANES];
  HlLaneShots shots;
} Queue;

static void flush(Queue *queue, const HlBatch *batch, const HlLaneHouse *house, int lanes,
                  int8_t scores[]) {
  HlLaneShots *shots = &queue->shots;
  for (int lane = queue->count; lane < lanes; lane++) shots->speed[lane] = 0;
  hl_play_lanes(lanes, house, shots);
  for (int lane = 0; lane < queue->count; lane++) {
    int index = queue->indices[lane],
        score = shots->red[lane] ? shots->red_score[lane] : -shots->red_score[lane];
    scores[index] = (int8_t)(shots->unfinished[lane] ? score_alone(batch, index) : score);
  }
  queue->count = 0;
}

static void score_throws(const HlBatch *batch, int first, int end, int8_t scores[]) {
  HlLaneHouse house;
  bool suits_lanes = hl_lane_house(batch->setup, &house);
  int lanes = hl_most_lanes();
  Queue queue = {0};
  int which = first / batch->slip_count, slip = first % batch->slip_count;
  for (int i = first; i < end; i++) {
    HlShot shot = slipped(batch->shots[which], batch->slips[slip]);
    if (++slip == batch->slip_count) slip = 0, which++;
    if (!suits_lanes || shot.plan.count > 0) {
      scores[i] = score_alone(batch, i);
      continue;
    }
    int lane = queue.count++;
    queue.indices[lane] = i;
    queue.shots.speed[lane] = shot.speed;
    queue.shots.broom[lane] = shot.broom;
    queue.shots.turn[lane] = shot.turn;
    queue.shots.red[lane] = shot.team == HL_RED;
    if (queue.count == lanes) flush(&queue, batch, &house, lanes, scores);
  }
  if (queue.count > 0) flush(&queue, batch, &house, lanes, scores);
}

static int hand_out(const HlBatch *batch, int8_t scores[]) {
  int slips = batch->slip_count, throws = batch->shot_count * slips;
  for (int first = 0; first < throws; first += THROWS_PER_TASK) {
    int end = first + THROWS_PER_TASK < throws ? first + THROWS_PER_TASK : throws;
    int wanted = (end + slips - 1) / slips;
    if (batch->supply && batch->supply(batch->source, wanted) < wanted) return first / slips;
    if (batch->threads == 1) {
      score_throws(batch, first, end, scores);
      continue;
    }
#pragma omp task firstprivate(batch, first, end, scores)
    score_throws(batch, first, end, scores);
  }
  return batch->shot_count;
}

int hl_score_batch(const HlBatch *batch, int8_t scores[]) {
  if (batch->threads == 1) return hand_out(batch, scores);
  int played = 0;
#pragma omp parallel num_threads(batch->threads)
#pragma omp master
  played = hand_out(batch, scores);
  return played;
}
