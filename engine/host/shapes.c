/* SDL's triangles are not anti-aliased, so every shape gets a rim that fades to nothing. */
#include <math.h>

#include "host.h"

enum {
  MOST_CORNER_STEPS = 40,
  MOST_RIM_POINTS = 4 * (MOST_CORNER_STEPS + 1),
  STROKE_RAILS = 4,
  STROKE_BATCH = 128
};
#define QUARTER_TURN 1.57079632679F

typedef struct {
  int vertex_count, index_count;
  SDL_Vertex vertices[STROKE_RAILS * STROKE_BATCH];
  int indices[6 * (STROKE_RAILS - 1) * STROKE_BATCH];
} Mesh;

_Static_assert(2 * MOST_RIM_POINTS <= STROKE_RAILS * STROKE_BATCH,
               "a rounded shape fits in a mesh");

static void add_vertex(Mesh *mesh, float x, float y, SDL_Color colour, bool solid) {
  colour.a = solid ? colour.a : 0;
  mesh->vertices[mesh->vertex_count++] = (SDL_Vertex){{x, y}, colour, {0, 0}};
}

static void add_triangle(Mesh *mesh, int a, int b, int c) {
  mesh->indices[mesh->index_count++] = a;
  mesh->indices[mesh->index_count++] = b;
  mesh->indices[mesh->index_count++] = c;
}

/* Joins vertices a, a + 1 to b, b + 1. */
static void add_quad(Mesh *mesh, int a, int b) {
  add_triangle(mesh, a, a + 1, b + 1);
  add_triangle(mesh, a, b + 1, b);
}

static void flush(Mesh *mesh, SDL_Renderer *renderer) {
  SDL_RenderGeometry(renderer, NULL, mesh->vertices, mesh->vertex_count, mesh->indices,
                     mesh->index_count);
  mesh->vertex_count = mesh->index_count = 0;
}

/* A rectangle with elliptical corners: also a disc, an oval or a capsule. */
typedef struct {
  SDL_FPoint centre, half_size, radius;
  float angle, feather;
} Rounded;

static void add_rim_point(Mesh *mesh, const Rounded *shape, int corner, float angle,
                          SDL_Color colour) {
  float cosine = cosf(shape->angle), sine = sinf(shape->angle), out_x = cosf(angle),
        out_y = sinf(angle);
  float hub_x =
      (shape->half_size.x - shape->radius.x) * (corner == 0 || corner == 3 ? 1.0F : -1.0F);
  float hub_y = (shape->half_size.y - shape->radius.y) * (corner < 2 ? 1.0F : -1.0F);
  for (int solid = 1; solid >= 0; solid--) {
    float grow = shape->feather * (solid ? -0.5F : 0.5F);
    float x = hub_x + out_x * fmaxf(shape->radius.x + grow, 0),
          y = hub_y + out_y * fmaxf(shape->radius.y + grow, 0);
    add_vertex(mesh, shape->centre.x + x * cosine - y * sine,
               shape->centre.y + x * sine + y * cosine, colour, solid);
  }
}

static void fill_rounded(SDL_Renderer *renderer, const Rounded *shape, SDL_Color colour) {
  Mesh mesh;
  mesh.vertex_count = mesh.index_count = 0;
  int steps = (int)fminf(2 + 1.5F * sqrtf(fmaxf(fmaxf(shape->radius.x, shape->radius.y), 0)),
                         MOST_CORNER_STEPS);
  for (int corner = 0; corner < 4; corner++)
    for (int step = 0; step <= steps; step++)
      add_rim_point(&mesh, shape, corner,
                    QUARTER_TURN * ((float)corner + (float)step / (float)steps), colour);
  int count = mesh.vertex_count;
  for (int i = 0; i < count; i += 2) add_quad(&mesh, i, (i + 2) % count);
  /* Strips across the shape rasterise much faster in software than a fan of long slivers. */
  for (int i = 0, j = count - 2; i + 2 < j; i += 2, j -= 2) {
    add_triangle(&mesh, i, i + 2, j);
    add_triangle(&mesh, i + 2, j - 2, j);
  }
  flush(&mesh, renderer);
}

/* Reads the centre and size at 2 to 5. */
static Rounded check_rounded(lua_State *L) {
  return (Rounded){.centre = {check_float(L, 2), check_float(L, 3)},
                   .half_size = {check_float(L, 4) / 2, check_float(L, 5) / 2},
                   .feather = 1};
}

static int box(lua_State *L) {
  Rounded shape = check_rounded(L);
  float radius = fminf(fmaxf(check_float(L, 6), 0.5F), fminf(shape.half_size.x, shape.half_size.y));
  shape.radius = (SDL_FPoint){radius, radius};
  shape.angle = optional_float(L, 9, 0);
  shape.feather = optional_float(L, 10, 1);
  fill_rounded(check_window(L)->renderer, &shape, check_colour(L, 7));
  return 0;
}

static int oval(lua_State *L) {
  Rounded shape = check_rounded(L);
  shape.radius = shape.half_size;
  shape.angle = optional_float(L, 8, 0);
  shape.feather = optional_float(L, 9, 1);
  fill_rounded(check_window(L)->renderer, &shape, check_colour(L, 6));
  return 0;
}

static int rect(lua_State *L) {
  SDL_Renderer *renderer = check_window(L)->renderer;
  SDL_FRect area = {check_float(L, 2), check_float(L, 3), check_float(L, 4), check_float(L, 5)};
  SDL_Color colour = check_colour(L, 6);
  SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, colour.a);
  SDL_RenderFillRectF(renderer, &area);
  return 0;
}

static SDL_FPoint point_at(lua_State *L, int point, int count) {
  point = SDL_clamp(point, 0, count - 1);
  lua_rawgeti(L, 2, 2 * point + 1);
  lua_rawgeti(L, 2, 2 * point + 2);
  SDL_FPoint found = {(float)lua_tonumber(L, -2), (float)lua_tonumber(L, -1)};
  lua_pop(L, 2);
  return found;
}

static void add_cross_section(Mesh *mesh, SDL_FPoint at, SDL_FPoint along, float width,
                              SDL_Color colour) {
  float length = fmaxf(hypotf(along.x, along.y), 1e-6F), core = fmaxf(width - 1, 0) / 2;
  const float offsets[STROKE_RAILS] = {-core - 1, -core, core, core + 1};
  int first = mesh->vertex_count;
  for (int rail = 0; rail < STROKE_RAILS; rail++) {
    float reach = offsets[rail] / length;
    add_vertex(mesh, at.x - along.y * reach, at.y + along.x * reach, colour,
               rail == 1 || rail == 2);
    if (first > 0 && rail > 0) add_quad(mesh, first - STROKE_RAILS + rail - 1, first + rail - 1);
  }
}

static int stroke(lua_State *L) {
  SDL_Renderer *renderer = check_window(L)->renderer;
  luaL_checktype(L, 2, LUA_TTABLE);
  int count = (int)lua_rawlen(L, 2) / 2;
  float width = check_float(L, 3);
  SDL_Color colour = check_colour(L, 4);
  Mesh mesh;
  mesh.vertex_count = mesh.index_count = 0;
  for (int first = 0; first < count - 1; first += STROKE_BATCH - 1) {
    for (int i = first; i < SDL_min(first + STROKE_BATCH, count); i++) {
      SDL_FPoint before = point_at(L, i - 1, count), after = point_at(L, i + 1, count);
      add_cross_section(&mesh, point_at(L, i, count),
                        (SDL_FPoint){after.x - before.x, after.y - before.y}, width, colour);
    }
    flush(&mesh, renderer);
  }
  return 0;
}

const luaL_Reg SHAPE_METHODS[] = {
    {"rect", rect}, {"box", box}, {"oval", oval}, {"stroke", stroke}, {NULL, NULL}};
