add_executable(wasm disk.cpp module.cpp)
set_target_properties(wasm PROPERTIES
  OUTPUT_NAME vueloce SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
target_link_libraries(wasm PRIVATE vueloce_internal)

# The stack is as large as that of the threads in support/threads.cpp. It comes first in memory, so that an overflow
# traps instead of overwriting data. Memory ends at 2 GiB, so that JavaScript sees no address as a negative number.
math(EXPR stack_bytes "8 << 20")
math(EXPR memory_bytes "2048 << 20")
target_link_options(wasm PRIVATE -mexec-model=reactor
  LINKER:-z,stack-size=${stack_bytes},--stack-first,--max-memory=${memory_bytes}
  $<$<CONFIG:Release>:LINKER:--strip-all,--compress-relocations>)
