file(GLOB physics_sources CONFIGURE_DEPENDS physics/*/*.c)
list(FILTER physics_sources EXCLUDE REGEX "/lanes\\.c$")
add_library(physics STATIC ${physics_sources})
target_include_directories(physics PUBLIC .)
target_link_libraries(physics PUBLIC m $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

# GCC 12's loop vectoriser fuses multiplies and adds here, whatever it is told, under -march=native.
set_source_files_properties(physics/ice/build.c PROPERTIES
  COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)

# The lanes are compiled once for each width of vector, and batch.c chooses at run time.
function(add_lanes count)
  add_library(lanes${count} OBJECT physics/batch/lanes.c)
  target_include_directories(lanes${count} PRIVATE .)
  target_compile_definitions(lanes${count} PRIVATE HL_LANES=${count})
  target_compile_options(lanes${count} PRIVATE ${ARGN})
  set_target_properties(lanes${count} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
  target_sources(physics PRIVATE $<TARGET_OBJECTS:lanes${count}>)
endfunction()

add_lanes(2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  add_lanes(4 -mavx2)
  add_lanes(8 -mavx512f -mavx512dq)
  target_compile_definitions(physics PRIVATE HL_X86_LANES)
endif()

file(GLOB binding_sources CONFIGURE_DEPENDS lua/*.c)
add_library(bindings OBJECT ${binding_sources})
target_include_directories(bindings SYSTEM PUBLIC ${LUA_INCLUDE_DIR})
target_compile_definitions(bindings PRIVATE HOGLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(bindings PUBLIC physics)

# The module for stock Lua, which brings its own copy of Lua's functions.
add_library(core MODULE)
target_link_libraries(core PRIVATE bindings physics)
set_target_properties(core PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/hogline)
if(APPLE)
  target_link_options(core PRIVATE -undefined dynamic_lookup)
endif()

file(GLOB host_sources CONFIGURE_DEPENDS host/*.c)
list(FILTER host_sources EXCLUDE REGEX "/main\\.c$")
add_library(host OBJECT ${host_sources})
target_link_libraries(host PUBLIC bindings ${LUA_LIBRARIES} PkgConfig::SDL)
target_compile_definitions(host PUBLIC _XOPEN_SOURCE=700)

# `home` holds scripts/, ai/ and assets/. A relative one is taken from the executable's folder.
function(add_game target home output_folder)
  add_executable(${target} host/main.c)
  target_link_libraries(${target} PRIVATE host bindings physics)
  target_compile_definitions(${target} PRIVATE
    HOGLINE_HOME="${home}" HOGLINE_FONT="${HOGLINE_FONT}" HOGLINE_BOLD_FONT="${HOGLINE_BOLD_FONT}")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME hogline RUNTIME_OUTPUT_DIRECTORY ${output_folder})
endfunction()

add_game(hogline ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_game(hogline_installed ../share/hogline ${CMAKE_CURRENT_BINARY_DIR}/installed)
