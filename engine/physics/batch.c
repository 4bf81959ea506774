#include "batch.h"

#include "score.h"

enum { JAMMED = INT8_MIN, THROWS_PER_TASK = 64 };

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
  *house = (HlLaneHouse){setup->ice, setup->rules.lines, setup->rules.strict_hog, setup->layout.count, .protected_stones = setup->protected_stones};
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

static HlShot throw_at(const HlBatch *batch, int index) {
  HlShot shot = batch->shots[index / batch->slip_count];
  HlSlip slip = batch->slips[index % batch->slip_count];
  shot.speed = hl_clamp(shot.speed + slip.speed, 0, HL_TOP_SPEED);
  shot.broom = hl_clamp(shot.broom + slip.broom, -HL_WIDEST_BROOM, HL_WIDEST_BROOM);
  return shot;
}

static int8_t score_alone(const HlBatch *batch, int index) {
  HlShot shot = throw_at(batch, index);
  HlLayout after;
  return (int8_t)(hl_play_shot(batch->setup, &shot, &after) ? hl_score(&after, shot.team) : JAMMED);
}

/* Throws waiting for the lanes to fill. */
typedef struct {
  int count, indices[HL_MOST_LANES];
  HlLaneShots shots;
} Queue;

static void flush(Queue *queue, const HlBatch *batch, const HlLaneHouse *house, int lanes, int8_t scores[]) {
  HlLaneShots *shots = &queue->shots;
  for (int lane = queue->count; lane < lanes; lane++) shots->speed[lane] = 0;
  hl_play_lanes(lanes, house, shots);
  for (int lane = 0; lane < queue->count; lane++) {
    int index = queue->indices[lane], score = shots->red[lane] ? shots->red_score[lane] : -shots->red_score[lane];
    scores[index] = (int8_t)(shots->unfinished[lane] ? score_alone(batch, index) : score);
  }
  queue->count = 0;
}

static void score_throws(const HlBatch *batch, int first, int end, int8_t scores[]) {
  HlLaneHouse house;
  bool suits_lanes = hl_lane_house(batch->setup, &house);
  int lanes = hl_most_lanes();
  Queue queue = {0};
  for (int i = first; i < end; i++) {
    HlShot shot = throw_at(batch, i);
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

int hl_score_batch(const HlBatch *batch, int8_t scores[]) {
  int throws = batch->shot_count * batch->slip_count;
  if (batch->threads == 1) {
    score_throws(batch, 0, throws, scores);
  } else {
#pragma omp parallel for schedule(dynamic) num_threads(batch->threads)
    for (int first = 0; first < throws; first += THROWS_PER_TASK)
      score_throws(batch, first, first + THROWS_PER_TASK < throws ? first + THROWS_PER_TASK : throws, scores);
  }
  const int8_t *jammed = memchr(scores, JAMMED, (size_t)throws);
  return jammed ? (int)(jammed - scores) / batch->slip_count : -1;
}
