# How the binaries that users get are built. No option here ties them to the processor of the machine that builds.
if(VUELOCE_WASM)
  set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")  # Pages have to download it.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE MATCHES Rel)
  # With these analyses, GCC 12 takes a call to leave a `Separator` untouched when it does not, and drops a comma.
  add_compile_options(-fno-ipa-modref -fno-ipa-icf -fno-strict-aliasing)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # `rep stos` and `rep movs` take longer to start than a node takes to fill.
    add_compile_options(-mmemset-strategy=vector_loop:256:noalign,libcall:-1:noalign -mmemcpy-strategy=libcall:-1:noalign)
  endif()
endif()
if(NOT MSVC AND NOT VUELOCE_WASM AND CMAKE_BUILD_TYPE MATCHES Rel)
  # A load of two fields at once has to wait for the stores that have just written them one by one.
  add_compile_options(-fno-tree-slp-vectorize)
  # Most loops here run two or three times.
  add_compile_options(-fno-unroll-loops)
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

# Puts the C++ runtime inside `target`, hidden from the copy that Node has loaded.
function(vueloce_ship target)
  if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    target_link_options(${target} PRIVATE
      "$<$<CONFIG:Release>:-static-libstdc++;-static-libgcc;LINKER:--exclude-libs,ALL,--gc-sections>")
  endif()
endfunction()
