/* SDL's triangles are not anti-aliased, so every shape gets a rim that fades to nothing. */
#include <math.h>

#include "host.h"

enum {
  MOST_CORNER_STEPS = 40,
  MOST_RIM_POINTS = 4 * (MOST_CORNER_STEPS + 1),
  STROKE_RAILS = 4,
  STROKE_BATCH = 128
};
/* Pixels. It bounds the dashes in a line to a point far off the screen. */
#define LONGEST_SEGMENT 1e5F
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
  if (mesh->index_count > 0)
    SDL_RenderGeometry(renderer, NULL, mesh->vertices, mesh->vertex_count, mesh->indices,
                       mesh->index_count);
  mesh->vertex_count = mesh->index_count = 0;
}

/* A rectangle with elliptical corners: also a disc, an oval or a capsule. */
typedef struct {
  SDL_FPoint centre, half_size, radius;
  float angle, feather;
} Rounded;

static float at_least_zero(float value) { return value > 0 ? value : 0; }

static SDL_FPoint turned(SDL_FPoint point, SDL_FPoint by) {
  return (SDL_FPoint){point.x * by.x - point.y * by.y, point.x * by.y + point.y * by.x};
}

static SDL_FPoint direction(float angle) { return (SDL_FPoint){cosf(angle), sinf(angle)}; }

static void add_rim(Mesh *mesh, const Rounded *shape, SDL_Color colour) {
  static const SDL_FPoint CORNERS[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
  /* So many keep each chord within a quarter of a pixel of its curve. */
  int steps = (int)fminf(1 + 1.05F * sqrtf(fmaxf(fmaxf(shape->radius.x, shape->radius.y), 0)),
                         MOST_CORNER_STEPS);
  SDL_FPoint facing = direction(shape->angle), one_step = direction(QUARTER_TURN / (float)steps),
             out = {1, 0};
  /* An oval has no straight sides, so each corner ends where the next begins. */
  bool is_oval = shape->radius.x == shape->half_size.x && shape->radius.y == shape->half_size.y;
  int points = is_oval ? steps : steps + 1;
  for (int corner = 0; corner < 4; corner++) {
    SDL_FPoint hub = {(shape->half_size.x - shape->radius.x) * CORNERS[corner].x,
                      (shape->half_size.y - shape->radius.y) * CORNERS[corner].y};
    for (int step = 0; step < points; step++) {
      for (int solid = 1; solid >= 0; solid--) {
        float grow = shape->feather * (0.5F - (float)solid);
        SDL_FPoint point = {hub.x + out.x * at_least_zero(shape->radius.x + grow),
                            hub.y + out.y * at_least_zero(shape->radius.y + grow)};
        point = turned(point, facing);
        add_vertex(mesh, shape->centre.x + point.x, shape->centre.y + point.y, colour, solid);
      }
      if (step < steps) out = turned(out, one_step);
    }
  }
}

/* The mesh holds a convex rim: each solid point, and then its clear neighbour. */
static void fill_rim(Mesh *mesh, SDL_Renderer *renderer) {
  int count = mesh->vertex_count;
  for (int i = 0; i < count; i += 2) add_quad(mesh, i, (i + 2) % count);
  /* Strips across the shape rasterise much faster in software than a fan of long slivers. */
  for (int i = 0, j = count - 2; i + 2 < j; i += 2, j -= 2) {
    add_triangle(mesh, i, i + 2, j);
    add_triangle(mesh, i + 2, j - 2, j);
  }
  flush(mesh, renderer);
}

static void fill_rounded(SDL_Renderer *renderer, const Rounded *shape, SDL_Color colour) {
  Mesh mesh;
  mesh.vertex_count = mesh.index_count = 0;
  add_rim(&mesh, shape, colour);
  fill_rim(&mesh, renderer);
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

static void add_cross_section(Mesh *mesh, SDL_FPoint at, SDL_FPoint along, float width,
                              SDL_Color colour, bool joined) {
  float length = fmaxf(hypotf(along.x, along.y), 1e-6F), core = fmaxf(width - 1, 0) / 2;
  const float offsets[STROKE_RAILS] = {-core - 1, -core, core, core + 1};
  int first = mesh->vertex_count;
  for (int rail = 0; rail < STROKE_RAILS; rail++) {
    float reach = offsets[rail] / length;
    add_vertex(mesh, at.x - along.y * reach, at.y + along.x * reach, colour,
               rail == 1 || rail == 2);
    if (joined && rail > 0) add_quad(mesh, first - STROKE_RAILS + rail - 1, first + rail - 1);
  }
}

/* Lays a line down point by point. It runs a point behind, since each needs both neighbours. */
typedef struct {
  SDL_Renderer *renderer;
  SDL_Color colour;
  float width;
  int points; /* in the present stretch of ink */
  SDL_FPoint before, last;
  Mesh mesh;
} Pen;

static void add_last_point(Pen *pen, SDL_FPoint next) {
  SDL_FPoint along = {next.x - pen->before.x, next.y - pen->before.y};
  add_cross_section(&pen->mesh, pen->last, along, pen->width, pen->colour, pen->points > 1);
  if (pen->mesh.vertex_count < STROKE_RAILS * STROKE_BATCH) return;
  flush(&pen->mesh, pen->renderer);
  add_cross_section(&pen->mesh, pen->last, along, pen->width, pen->colour, false);
}

static void line_to(Pen *pen, SDL_FPoint point) {
  if (pen->points > 0) add_last_point(pen, point);
  pen->before = pen->points > 0 ? pen->last : point;
  pen->last = point;
  pen->points++;
}

static void lift(Pen *pen) {
  if (pen->points > 1) add_last_point(pen, pen->last);
  pen->points = 0;
}

static SDL_FPoint point_at(lua_State *L, int point, float scale) {
  lua_rawgeti(L, 2, 2 * (lua_Integer)point + 1);
  lua_rawgeti(L, 2, 2 * (lua_Integer)point + 2);
  SDL_FPoint found = {(float)lua_tonumber(L, -2) * scale, (float)lua_tonumber(L, -1) * scale};
  lua_pop(L, 2);
  return found;
}

/* Dashes are counted back from the last point, so they hold still while the first point slides. */
static int stroke(lua_State *L) {
  luaL_checktype(L, 2, LUA_TTABLE);
  float scale = check_float(L, 3), dash = fmaxf(optional_float(L, 7, INFINITY) * scale, 1);
  float gap = fmaxf(optional_float(L, 8, 0) * scale, 1), left = dash;
  Pen pen;
  pen.renderer = check_window(L)->renderer;
  pen.width = check_float(L, 4) * scale;
  pen.colour = check_colour(L, 5);
  pen.points = pen.mesh.vertex_count = pen.mesh.index_count = 0;

  int point = (int)lua_rawlen(L, 2) / 2 - 1;
  SDL_FPoint at = point_at(L, point, scale);
  for (line_to(&pen, at); point > 0; point--) {
    SDL_FPoint to = point_at(L, point - 1, scale);
    float length = fminf(hypotf(to.x - at.x, to.y - at.y), LONGEST_SEGMENT);
    while (length > left) {
      at = (SDL_FPoint){at.x + (to.x - at.x) * left / length, at.y + (to.y - at.y) * left / length};
      length -= left;
      bool inked = pen.points > 0;
      line_to(&pen, at);
      if (inked) lift(&pen);
      left = inked ? gap : dash;
    }
    left -= length;
    at = to;
    if (pen.points > 0) line_to(&pen, at);
  }
  lift(&pen);
  flush(&pen.mesh, pen.renderer);
  return 0;
}

/* Of length one, and to the right of the way from one point to the other. */
static SDL_FPoint normal(SDL_FPoint from, SDL_FPoint to) {
  float length = fmaxf(hypotf(to.x - from.x, to.y - from.y), 1e-6F);
  return (SDL_FPoint){(to.y - from.y) / length, (from.x - to.x) / length};
}

/* A convex polygon, whose points may go either way round. */
static int polygon(lua_State *L) {
  luaL_checktype(L, 2, LUA_TTABLE);
  int count = (int)lua_rawlen(L, 2) / 2;
  luaL_argcheck(L, count <= MOST_RIM_POINTS, 2, "has too many points");
  SDL_Color colour = check_colour(L, 4);
  SDL_FPoint points[MOST_RIM_POINTS];
  float scale = check_float(L, 3), area = 0;
  for (int i = 0; i < count; i++) points[i] = point_at(L, i, scale);
  for (int i = 0; i < count; i++)
    area += points[i].x * points[(i + 1) % count].y - points[i].y * points[(i + 1) % count].x;

  Mesh mesh;
  mesh.vertex_count = mesh.index_count = 0;
  for (int i = 0; i < count; i++) {
    SDL_FPoint at = points[i], before = normal(points[(i + count - 1) % count], at),
               after = normal(at, points[(i + 1) % count]);
    /* Half a pixel from both edges, but no spike at a sharp corner. */
    float reach = copysignf(0.5F, area) / fmaxf(1 + before.x * after.x + before.y * after.y, 0.4F);
    SDL_FPoint out = {(before.x + after.x) * reach, (before.y + after.y) * reach};
    add_vertex(&mesh, at.x - out.x, at.y - out.y, colour, true);
    add_vertex(&mesh, at.x + out.x, at.y + out.y, colour, false);
  }
  fill_rim(&mesh, check_window(L)->renderer);
  return 0;
}

const luaL_Reg SHAPE_METHODS[] = {{"rect", rect},     {"box", box},         {"oval", oval},
                                  {"stroke", stroke}, {"polygon", polygon}, {NULL, NULL}};
