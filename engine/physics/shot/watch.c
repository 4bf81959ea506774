#include "watch.h"

#include "probe_pair.h"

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

static void drop_field_watches(HlWatches *watches, HlSet movers) {
  int kept = 0;
  for (int i = 0; i < watches->count; i++)
    if (!(watches->stones[i].on_field && movers & hl_only(watches->stones[i].stone)))
      watches->stones[kept++] = watches->stones[i];
  watches->count = kept;
}

void hl_watch_stones(HlWatches *watches, const HlScene *scene, HlSet changed) {
  HlSet to_survey = drop(watches->stones, &watches->count, changed) | changed, obstructed = 0;
  HlSet stopped = changed & scene->resting;
  HL_EACH (stone, stopped) {
    watches->resting[stone] = scene->legs[stone].from.position;
  }
  HL_EACH (mover, stopped ? scene->moving & ~to_survey : 0) {
    if (hl_obstructed(&scene->legs[mover], watches->resting, stopped)) obstructed |= hl_only(mover);
  }
  if (obstructed) drop_field_watches(watches, obstructed);

  HL_EACH (stone, (to_survey | obstructed) & scene->moving) {
    HlSet field = (HlSet)hl_in_the_way(&scene->legs[stone], watches->resting, HOGLINE_MAX_STONES,
                                       scene->resting);
    if (field)
      watches->stones[watches->count++] = (HlWatch){.search.time = scene->now,
                                                    .involved = field | hl_only(stone),
                                                    .field.stones = field,
                                                    .stone = (uint8_t)stone,
                                                    .on_field = true};
  }
  HlSet others = scene->moving;
  HL_EACH (stone, changed & scene->moving) {
    others &= ~hl_only(stone);
    HL_EACH (other, others) {
      if (!hl_may_meet(&scene->legs[stone], &scene->legs[other])) continue;
      watches->stones[watches->count++] = (HlWatch){.search.time = scene->now,
                                                    .involved = hl_only(stone) | hl_only(other),
                                                    .stone = (uint8_t)stone,
                                                    .field.obstacle = other};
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
        watches->lines[watches->line_count++] = (HlWatch){.search.time = scene->now,
                                                          .involved = hl_only(stone),
                                                          .stone = (uint8_t)stone,
                                                          .field.obstacle = line,
                                                          .search.certain = out};
    }
  }
}

static HlVec where(const HlWatch *watch, const HlScene *scene) {
  HlVec position = hl_position_at(&scene->legs[watch->stone], scene->ice, watch->search.time);
  if (hl_obstacle(watch) >= HOGLINE_MAX_STONES) return position;
  return hl_scale(hl_add(position, hl_position_at(&scene->legs[hl_obstacle(watch)], scene->ice,
                                                  watch->search.time)),
                  0.5);
}

static bool wins_tie(const HlWatch *a, const HlWatch *b, const HlScene *scene) {
  return a->search.closing != b->search.closing ? a->search.closing > b->search.closing
                                                : hl_precedes(where(a, scene), where(b, scene));
}

static const HlWatch *earlier(const HlWatch *watch, const HlWatch *first, const HlScene *scene,
                              double *horizon) {
  if (watch->search.time > *horizon ||
      (first && watch->search.time == first->search.time && !wins_tie(watch, first, scene)))
    return first;
  *horizon = watch->search.time;
  return watch;
}

const HlWatch *hl_next_contact(HlWatches *watches, const HlScene *scene, double horizon) {
  const HlWatch *first = NULL;
  for (int i = 0; i < watches->count; i++) {
    HlWatch *watch = &watches->stones[i];
    const HlLeg *leg = &scene->legs[watch->stone];
    while (!watch->search.certain && watch->search.time <= horizon) {
      if (watch->on_field)
        hl_probe_field(&watch->search, &watch->field, leg, watches->resting, scene->ice, true);
      else
        hl_probe_pair(&watch->search, leg, &scene->legs[hl_obstacle(watch)], scene->ice, true);
    }
    first = earlier(watch, first, scene, &horizon);
  }
  return first;
}

const HlWatch *hl_next_exit(HlWatches *watches, const HlScene *scene, double horizon) {
  const HlWatch *first = NULL;
  for (int i = 0; i < watches->line_count; i++) {
    HlWatch *watch = &watches->lines[i];
    while (!watch->search.certain && watch->search.time <= horizon)
      hl_probe_line(&watch->search, &scene->legs[watch->stone], hl_obstacle(watch), scene->ice,
                    true);
    first = earlier(watch, first, scene, &horizon);
  }
  return first;
}
