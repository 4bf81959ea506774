#include "layout.h"

/* m. A shot can leave this much overlap, and its result must be playable as it stands. */
#define HARMLESS_OVERLAP 1e-6
/* m. How far inside the lines an eased stone is kept. */
#define LINE_MARGIN 1e-5
/* Sixteen stones squeezed in one row need about a tenth of this. */
enum { MOST_NUDGES = 50000 };

static HlVec middle(const HlLayout *layout, HlOverlap pair) {
  return hl_add(layout->stones[pair.a].position, layout->stones[pair.b].position);
}

HlOverlap hl_deepest_overlap(const HlLayout *layout) {
  HlOverlap deepest = {0};
  for (int a = 0; a < layout->count; a++) {
    for (int b = a + 1; b < layout->count; b++) {
      HlVec between = hl_sub(layout->stones[b].position, layout->stones[a].position);
      if (hl_dot(between, between) >= HL_DIAMETER * HL_DIAMETER) continue;
      HlOverlap pair = {a, b, HL_DIAMETER - hl_length(between)};
      if (pair.depth > deepest.depth ||
          (pair.depth == deepest.depth &&
           hl_precedes(middle(layout, pair), middle(layout, deepest))))
        deepest = pair;
    }
  }
  return deepest;
}

static void nudge(HlVec *position, HlVec by, bool lines) {
  *position = hl_add(*position, by);
  if (!lines) return;
  position->x = hl_min(position->x, HL_BACK_LIMIT - LINE_MARGIN);
  position->y = hl_clamp(position->y, LINE_MARGIN - HL_SIDE_LIMIT, HL_SIDE_LIMIT - LINE_MARGIN);
}

void hl_ease_apart(HlLayout *layout, bool lines) {
  for (int nudges = 0; nudges < MOST_NUDGES; nudges++) {
    HlOverlap pair = hl_deepest_overlap(layout);
    if (pair.depth <= HARMLESS_OVERLAP) return;
    HlVec *a = &layout->stones[pair.a].position, *b = &layout->stones[pair.b].position;
    HlVec push = hl_scale(hl_unit(hl_sub(*b, *a)), pair.depth / 2);
    nudge(a, hl_scale(push, -1), lines);
    nudge(b, push, lines);
  }
}

int hl_find_stone(const HlLayout *layout, int id) {
  for (int i = 0; i < layout->count; i++)
    if (layout->stones[i].id == id) return i;
  return -1;
}

int hl_next_id(const HlLayout *layout) {
  int highest = 0;
  for (int i = 0; i < layout->count; i++)
    if (layout->stones[i].id > highest) highest = layout->stones[i].id;
  return highest + 1;
}
