# Builds the core with counters first, runs bench/training on it, and lets the compiler lay out and inline the real build
# by what it counted.
include(CheckLinkerFlag)

# Compiles `source` with counters for the target `train`, and otherwise with `options`.
function(vueloce_profile_source source options)
  set_property(SOURCE ${source} APPEND PROPERTY COMPILE_OPTIONS
    "$<IF:$<STREQUAL:$<TARGET_PROPERTY:NAME>,train>,-fprofile-generate,${options}>")
endfunction()

# GCC has a profile for each source file. Code that the training does not reach is optimised as usual.
function(vueloce_train_gcc sources components)
  foreach(source ${sources})
    # A profile is found, and its functions are told apart, by this name, so both builds must use the same.
    cmake_path(REMOVE_EXTENSION source OUTPUT_VARIABLE stem)
    set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "-dumpbase;${stem}")
    vueloce_profile_source(${source} "-fprofile-use$<SEMICOLON>-fprofile-partial-training")
    list(APPEND profiles ${stem}.gcda)
  endforeach()
  add_custom_command(OUTPUT ${profiles}
    COMMAND ${CMAKE_COMMAND} -E rm -f ${profiles}
    COMMAND train ${components}
    DEPENDS train ${components} VERBATIM)
  add_custom_target(profile DEPENDS ${profiles})
endfunction()

function(vueloce_train_clang sources components)
  set(profile ${PROJECT_BINARY_DIR}/training.profdata)
  foreach(source ${sources})
    vueloce_profile_source(${source} -fprofile-use=${profile})
  endforeach()
  add_custom_command(OUTPUT ${profile}
    COMMAND ${CMAKE_COMMAND} -E env LLVM_PROFILE_FILE=training.profraw $<TARGET_FILE:train> ${components}
    COMMAND ${VUELOCE_PROFDATA} merge training.profraw -o ${profile}
    DEPENDS train ${components} VERBATIM)
  add_custom_target(profile DEPENDS ${profile})
endfunction()

# GCC brings all that it needs. Clang's tool and runtime for profiles come in packages of their own.
function(vueloce_can_train result)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(${result} ON PARENT_SCOPE)
  elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang AND NOT MSVC)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-prog-name=llvm-profdata
      OUTPUT_VARIABLE tool OUTPUT_STRIP_TRAILING_WHITESPACE)
    set(VUELOCE_PROFDATA ${tool} PARENT_SCOPE)
    if(EXISTS "${tool}")
      check_linker_flag(CXX -fprofile-generate ${result})
    endif()
  endif()
endfunction()

function(vueloce_train target)
  vueloce_can_train(VUELOCE_CAN_TRAIN)
  if(NOT VUELOCE_CAN_TRAIN)
    return()
  endif()
  get_target_property(sources ${target} SOURCES)
  add_executable(train ${sources} bench/training/train.cpp)
  foreach(property COMPILE_DEFINITIONS COMPILE_OPTIONS INCLUDE_DIRECTORIES)
    set_target_properties(train PROPERTIES ${property} $<TARGET_PROPERTY:${target},${property}>)
  endforeach()
  target_link_options(train PRIVATE -fprofile-generate)

  file(GLOB components CONFIGURE_DEPENDS
    bench/training/*.vue examples/tasks/src/*.vue examples/tasks/src/*/*.vue playground/src/*.vue playground/src/*/*.vue)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    vueloce_train_gcc("${sources}" "${components}")
  else()
    vueloce_train_clang("${sources}" "${components}")
  endif()
  add_dependencies(${target} profile)
  # A compiler cache cannot see the profile, and may rewrite the paths that are part of it.
  set_target_properties(${target} train PROPERTIES CXX_COMPILER_LAUNCHER "")
endfunction()
