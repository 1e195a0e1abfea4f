// Compiles the component on standard input, and prints its module and its CSS.
#include <vueloce/compile.h>

#include <iostream>
#include <iterator>
#include <string>

int main() {
  const std::string source(std::istreambuf_iterator<char>(std::cin), {});
  const vueloce::CompileResult result = vueloce::compile(source, {.filename = "Example.vue"});
  for (const vueloce::Diagnostic& problem : result.diagnostics) {
    std::cerr << problem.file << ':' << problem.start.line << ':' << problem.start.column << ": " << problem.message
              << '\n'
              << problem.frame << '\n';
  }
  std::cout << result.module.text << result.css.text;
  return result.ok ? 0 : 1;
}
