# The C library's presets are the Lua module's: each `knob = value,` becomes a row of a table.
file(GLOB preset_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/scripts/hogline/ices/*.lua)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${preset_files})
foreach(file ${preset_files})
  get_filename_component(preset ${file} NAME_WE)
  list(APPEND presets ${preset})
  file(STRINGS ${file} knobs REGEX "^ +[A-Za-z]+ = ")
  foreach(knob IN LISTS knobs)
    string(REPLACE "\"seconds\"" HOGLINE_SECONDS knob "${knob}")
    string(REPLACE "\"metres\"" HOGLINE_METRES knob "${knob}")
    string(REGEX REPLACE "^ +([A-Za-z]+) = ([^,]+),.*" "{\"${preset}\", \"\\1\", \\2},\n" row "${knob}")
    string(APPEND preset_rows "${row}")
  endforeach()
endforeach()
list(JOIN presets ", " presets)
file(CONFIGURE OUTPUT presets.inc CONTENT "#define HL_PRESET_NAMES \"${presets}\"\n${preset_rows}")

# The library is compiled once. The game and the Lua module take it in whole, and so does libhogline.
file(GLOB library_sources CONFIGURE_DEPENDS library/*.c physics/*/*.c)
list(FILTER library_sources EXCLUDE REGEX "/lanes\\.c$")
add_library(library_objects OBJECT ${library_sources})
target_include_directories(library_objects PRIVATE . include ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(library_objects PRIVATE $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)
set(objects $<TARGET_OBJECTS:library_objects>)

# GCC 12's loop vectoriser fuses multiplies and adds here, whatever it is told, under -march=native.
set_source_files_properties(physics/ice/build.c PROPERTIES
  COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-fno-tree-vectorize>)

# The lanes are compiled once for each width of vector, and batch.c chooses at run time.
macro(add_lanes count)
  add_library(lanes${count} OBJECT physics/batch/lanes.c)
  target_include_directories(lanes${count} PRIVATE . include)
  target_compile_definitions(lanes${count} PRIVATE HL_LANES=${count})
  target_compile_options(lanes${count} PRIVATE ${ARGN})
  set_target_properties(lanes${count} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE OFF)
  list(APPEND objects $<TARGET_OBJECTS:lanes${count}>)
endmacro()

add_lanes(2)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  add_lanes(4 -mavx2 -mbmi -mtune=skylake)
  add_lanes(8 -mavx512f -mavx512bw -mavx512dq -mavx512vl -mbmi -mtune=skylake-avx512)
  target_compile_definitions(library_objects PRIVATE HL_X86_LANES)
endif()

add_library(engine STATIC ${objects})
target_include_directories(engine PUBLIC . include)
target_link_libraries(engine PUBLIC m $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

file(GLOB binding_sources CONFIGURE_DEPENDS lua/*.c)
add_library(bindings OBJECT ${binding_sources})
target_include_directories(bindings SYSTEM PUBLIC ${LUA_INCLUDE_DIR})
target_compile_definitions(bindings PRIVATE HOGLINE_VERSION="${PROJECT_VERSION}")
target_link_libraries(bindings PUBLIC engine)

if(EMSCRIPTEN)
  add_subdirectory(web)
  return()
endif()

add_library(libhogline SHARED ${objects})
target_include_directories(libhogline INTERFACE
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_link_libraries(libhogline PRIVATE m $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)
set_target_properties(libhogline PROPERTIES OUTPUT_NAME hogline EXPORT_NAME hogline
  VERSION ${PROJECT_VERSION} SOVERSION 0 LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# The module for stock Lua, which brings its own copy of Lua's functions.
add_library(core MODULE)
target_link_libraries(core PRIVATE bindings engine)
set_target_properties(core PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/hogline)
if(APPLE)
  target_link_options(core PRIVATE -undefined dynamic_lookup)
endif()

file(GLOB host_sources CONFIGURE_DEPENDS host/*.c host/common/*.c)
list(FILTER host_sources EXCLUDE REGEX "/main\\.c$")
add_library(host OBJECT ${host_sources})
target_link_libraries(host PUBLIC bindings ${LUA_LIBRARIES} PkgConfig::SDL PkgConfig::LUV PkgConfig::NET)
target_compile_definitions(host PUBLIC _XOPEN_SOURCE=700)

# `home` holds scripts/, ai/ and assets/. A relative one is taken from the executable's folder.
function(add_game target home output_folder)
  add_executable(${target} host/main.c)
  target_link_libraries(${target} PRIVATE host bindings engine)
  target_compile_definitions(${target} PRIVATE
    HOGLINE_HOME="${home}" HOGLINE_FONT="${HOGLINE_FONT}" HOGLINE_BOLD_FONT="${HOGLINE_BOLD_FONT}")
  set_target_properties(${target} PROPERTIES OUTPUT_NAME hogline RUNTIME_OUTPUT_DIRECTORY ${output_folder})
endfunction()

add_game(hogline ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_game(hogline_installed ../share/hogline ${CMAKE_CURRENT_BINARY_DIR}/installed)
