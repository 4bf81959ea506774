#include "score.h"

#include "count.h"

int hl_score(const HlLayout *layout, HoglineTeam team) {
  double squared[HOGLINE_MAX_STONES];
  HlSet red = 0;
  for (int i = 0; i < layout->count; i++) {
    squared[i] = hl_dot(layout->stones[i].position, layout->stones[i].position);
    red |= layout->stones[i].team == HOGLINE_RED ? hl_only(i) : 0;
  }
  return (int)hl_count(squared, layout->count, red) * (team == HOGLINE_RED ? 1 : -1);
}

static bool closer(HlVec a, HlVec b) {
  return hl_dot(a, a) != hl_dot(b, b) ? hl_dot(a, a) < hl_dot(b, b) : hl_precedes(a, b);
}

int hl_shot_order(const HlLayout *layout, int order[HOGLINE_MAX_STONES]) {
  int count = 0;
  for (int i = 0; i < layout->count; i++) {
    HlVec position = layout->stones[i].position;
    if (!hl_in_house(position)) continue;
    int place = count++;
    for (; place > 0 && closer(position, layout->stones[order[place - 1]].position); place--)
      order[place] = order[place - 1];
    order[place] = i;
  }
  return count;
}
