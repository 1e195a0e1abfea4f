# The headers come from npm. Node says where, since a package manager may have put them in a folder further up.
find_program(NODE_EXECUTABLE node)
execute_process(
  COMMAND ${NODE_EXECUTABLE} -p "['node-addon-api', 'node-api-headers'].map((name) => path.dirname(require.resolve(name))).join('\\n')"
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
  OUTPUT_VARIABLE packages
  RESULT_VARIABLE missing
  OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
if(missing)
  message(STATUS "Not building the Node addon: run `npm ci` first")
  return()
endif()
string(REPLACE "\n" ";" packages "${packages}")
list(GET packages 0 addon_api)
list(GET packages 1 api_headers)

add_library(addon MODULE addon.cpp)
set_target_properties(addon PROPERTIES
  PREFIX "" OUTPUT_NAME vueloce SUFFIX .node
  LIBRARY_OUTPUT_DIRECTORY $<1:${PROJECT_BINARY_DIR}>)
target_include_directories(addon SYSTEM PRIVATE ${addon_api} ${api_headers}/include)
target_compile_definitions(addon PRIVATE
  NAPI_VERSION=8 NAPI_DISABLE_CPP_EXCEPTIONS NODE_API_SWALLOW_UNTHROWABLE_EXCEPTIONS)
target_link_libraries(addon PRIVATE vueloce_internal vueloce_threads)
vueloce_ship(addon)

# Node unloads an addon when the last worker that uses it ends, which would leak the spare arenas and the type cache.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(addon PRIVATE LINKER:-z,nodelete)
endif()

# Node itself provides the Node-API functions, when it loads the addon.
if(APPLE)
  target_link_options(addon PRIVATE -undefined dynamic_lookup)
elseif(MSVC)
  set(node_lib ${CMAKE_CURRENT_BINARY_DIR}/node.lib)
  execute_process(COMMAND ${CMAKE_AR} /def:${api_headers}/def/node_api.def /out:${node_lib} ${CMAKE_STATIC_LINKER_FLAGS})
  target_link_libraries(addon PRIVATE ${node_lib})
endif()
