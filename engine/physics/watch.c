#include "watch.h"

#include "wedge.h"

/* Returns the stones whose watch on the field was among those dropped. */
static HlSet drop(HlWatch list[], int *count, HlSet changed) {
  HlSet unwatched = 0;
  int kept = 0;
  for (int i = 0; i < *count; i++) {
    if (!(list[i].involved & changed))
      list[kept++] = list[i];
    else if (list[i].on_field)
      unwatched |= hl_only(list[i].stone);
  }
  *count = kept;
  return unwatched;
}

static HlWedge whole_leg(const HlLeg *leg) {
  return hl_wedge(leg, leg->from.position, leg->from.heading,
                  leg->length);
}

/* Tests the first few indices, whether or not their stones are at rest, a vector at a time. */
static HlSet in_the_way(const HlWatches *watches, const HlLeg *leg, HlSet resting) {
  enum { LANES = 4 };
  static const uint64_t BIT[HL_MAX_STONES] = {1,   2,   4,    8,    16,   32,   64,    128,
                                              256, 512, 1024, 2048, 4096, 8192, 16384, 32768};
  HlWedge wedge = whole_leg(leg);
  HlVec from = leg->from.position;
  uint64_t found[LANES] = {0};
  for (int first = 0; resting >> first; first += LANES) {
#pragma omp simd
    for (int lane = 0; lane < LANES; lane++) {
      HlVec offset = {watches->x[first + lane] - from.x, watches->y[first + lane] - from.y};
      found[lane] |= BIT[first + lane] & -(uint64_t)(hl_wedge_margin(&wedge, offset) >= 0);
    }
  }
  return (HlSet)(found[0] | found[1] | found[2] | found[3]) & resting;
}

/* The movers whose legs pass near a stone that has just stopped. */
static HlSet obstructed_by(const HlScene *scene, HlVec position, HlSet movers) {
  HlSet obstructed = 0;
  HL_EACH (mover, movers) {
    HlWedge wedge = whole_leg(&scene->legs[mover]);
    if (hl_wedge_margin(&wedge, hl_sub(position, scene->legs[mover].from.position)) >= 0)
      obstructed |= hl_only(mover);
  }
  return obstructed;
}

static void drop_field_watches(HlWatches *watches, HlSet movers) {
  int kept = 0;
  for (int i = 0; i < watches->count; i++)
    if (!(watches->stones[i].on_field && movers & hl_only(watches->stones[i].stone)))
      watches->stones[kept++] = watches->stones[i];
  watches->count = kept;
}

void hl_watch_stones(HlWatches *watches, const HlScene *scene, HlSet changed) {
  HlSet to_survey = drop(watches->stones, &watches->count, changed) | changed, obstructed = 0;
  HL_EACH (stone, changed & scene->resting) {
    HlVec position = scene->legs[stone].from.position;
    watches->x[stone] = position.x;
    watches->y[stone] = position.y;
    obstructed |= obstructed_by(scene, position, scene->moving & ~to_survey);
  }
  if (obstructed) drop_field_watches(watches, obstructed);

  HL_EACH (stone, (to_survey | obstructed) & scene->moving) {
    HlSet field = in_the_way(watches, &scene->legs[stone], scene->resting);
    if (field)
      watches->stones[watches->count++] = (HlWatch){.time = scene->now,
                                                    .involved = field | hl_only(stone),
                                                    .field = field,
                                                    .stone = (uint8_t)stone,
                                                    .on_field = true};
  }
  HlSet others = scene->moving;
  HL_EACH (stone, changed & scene->moving) {
    others &= ~hl_only(stone);
    HL_EACH (other, others) {
      watches->stones[watches->count++] = (HlWatch){.time = scene->now,
                                                    .involved = hl_only(stone) | hl_only(other),
                                                    .stone = (uint8_t)stone,
                                                    .obstacle = (uint8_t)other};
    }
  }
}

void hl_watch_lines(HlWatches *watches, const HlScene *scene, HlSet changed) {
  drop(watches->lines, &watches->line_count, changed);
  HL_EACH (stone, changed & (scene->moving | scene->resting)) {
    const HlLeg *leg = &scene->legs[stone];
    for (int line = HL_LEFT_SIDE; line <= HL_BACK; line++) {
      double gap = hl_gap_to_line(line, leg->from.position);
      bool out = gap < HL_LINE_SLACK;
      if (out || (leg->moving && hl_min(gap, hl_gap_to_line(line, leg->finish)) <= leg->bulge))
        watches->lines[watches->line_count++] = (HlWatch){.time = scene->now,
                                                          .involved = hl_only(stone),
                                                          .stone = (uint8_t)stone,
                                                          .obstacle = (uint8_t)line,
                                                          .certain = out};
    }
  }
}

static HlVec where(const HlWatch *watch, const HlScene *scene) {
  HlVec position = hl_leg_position(&scene->legs[watch->stone], scene->ice, watch->time);
  if (hl_is_line(watch->obstacle)) return position;
  return hl_scale(
      hl_add(position,
             hl_leg_position(&scene->legs[watch->obstacle], scene->ice, watch->time)),
      0.5);
}

__attribute__((noinline)) static bool wins_tie(const HlWatch *a, const HlWatch *b,
                                               const HlScene *scene) {
  return a->closing != b->closing ? a->closing > b->closing
                                  : hl_precedes(where(a, scene), where(b, scene));
}

static const HlWatch *earlier(const HlWatch *watch, const HlWatch *first, const HlScene *scene,
                              double *horizon) {
  if (watch->time > *horizon ||
      (first && watch->time == first->time && !wins_tie(watch, first, scene)))
    return first;
  *horizon = watch->time;
  return watch;
}

const HlWatch *hl_next_contact(HlWatches *watches, const HlScene *scene, double horizon) {
  const HlWatch *first = NULL;
  for (int i = 0; i < watches->count; i++) {
    HlWatch *watch = &watches->stones[i];
    while (!watch->certain && watch->time <= horizon) {
      if (watch->on_field)
        hl_probe_field(watch, scene->legs, scene->ice);
      else
        hl_probe_pair(watch, scene->legs, scene->ice);
    }
    first = earlier(watch, first, scene, &horizon);
  }
  return first;
}

const HlWatch *hl_next_exit(HlWatches *watches, const HlScene *scene, double horizon) {
  const HlWatch *first = NULL;
  for (int i = 0; i < watches->line_count; i++) {
    HlWatch *watch = &watches->lines[i];
    while (!watch->certain && watch->time <= horizon) hl_probe_line(watch, &scene->legs[watch->stone], scene->ice);
    first = earlier(watch, first, scene, &horizon);
  }
  return first;
}
