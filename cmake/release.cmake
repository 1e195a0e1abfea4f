# How the binaries that users get are built. No option here ties them to the processor of the machine that builds.
if(VUELOCE_WASM)
  set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")  # Pages have to download it.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE MATCHES Rel)
  # With these analyses, GCC 12 takes a call to leave a `Separator` untouched when it does not, and drops a comma.
  add_compile_options(-fno-ipa-modref -fno-ipa-icf -fno-strict-aliasing)
  # A load of two fields at once has to wait for the stores that have just written them one by one.
  add_compile_options(-fno-tree-slp-vectorize)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # `rep stos` and `rep movs` take longer to start than a node takes to fill.
    add_compile_options(-mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign -mmemcpy-strategy=libcall:-1:noalign)
  endif()
endif()
set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")

# Replaces a list of source files with two files that include them. The compiler then reads each header twice instead
# of two hundred times, and inlines across files. So no two files of one namespace may define the same private name.
function(vueloce_join_sources list)
  set(first ${${list}})
  set(second ${${list}})
  set(second_stages "/src/(api|css|script|types|vue2)/")
  list(FILTER first EXCLUDE REGEX ${second_stages})
  list(FILTER second INCLUDE REGEX ${second_stages})
  set(joined "")
  foreach(half first second)
    list(TRANSFORM ${half} REPLACE ".*/src/(.+)" "#include \"\\1\"  // NOLINT(bugprone-suspicious-include)\n")
    string(JOIN "" includes ${${half}})
    file(CONFIGURE OUTPUT joined/${half}.cpp CONTENT "${includes}")
    list(APPEND joined ${PROJECT_BINARY_DIR}/joined/${half}.cpp)
  endforeach()
  set(${list} ${joined} PARENT_SCOPE)
endfunction()

# Builds the sources of `target` with counters first, runs bench/training on them, and lets GCC lay out and inline the
# real build by what it counted. Code that the training does not reach is optimised as usual.
function(vueloce_train target)
  get_target_property(sources ${target} SOURCES)
  add_executable(train ${sources} bench/training/train.cpp)
  foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
    set_target_properties(train PROPERTIES ${property} $<TARGET_PROPERTY:${target},${property}>)
  endforeach()
  target_link_options(train PRIVATE -fprofile-generate)

  set(profiles "")
  set(is_training "$<STREQUAL:$<TARGET_PROPERTY:NAME>,train>")
  foreach(source ${sources})
    # A profile is found, and its functions are told apart, by this name, so both builds must use the same.
    cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE stem)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS
      "-dumpbase;${stem};$<IF:${is_training},-fprofile-generate,-fprofile-use$<SEMICOLON>-fprofile-partial-training>")
    list(APPEND profiles ${stem}.gcda)
  endforeach()

  file(GLOB components CONFIGURE_DEPENDS
    bench/training/*.vue examples/tasks/src/*.vue examples/tasks/src/*/*.vue playground/src/*.vue playground/src/*/*.vue)
  add_custom_command(OUTPUT ${profiles}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${profiles}
    COMMAND train ${components}
    DEPENDS train ${components} VERBATIM)
  add_custom_target(profile DEPENDS ${profiles})
  add_dependencies(${target} profile)
  # A compiler cache cannot see the profile, and may rewrite the paths that are part of it.
  set_target_properties(${target} train PROPERTIES CXX_COMPILER_LAUNCHER "")
endfunction()

# Puts the C++ runtime inside `target`, hidden from the copy that Node has loaded.
function(vueloce_ship target)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE
      "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--exclude-libs,ALL,--gc-sections>")
  endif()
endfunction()
