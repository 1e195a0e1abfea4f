#pragma once

#include <span>

#include "commands.h"

namespace vueloce::cli {

/// Prints the diagnostics of all results: as text on standard error, or in another format on standard output.
ExitStatus report(std::span<const CompileResult> results, Format format = Format::Text);

/// One line, such as "Built 2 of 3 components: 1 error."; `count` is the first of those numbers.
void print_summary(std::string_view verb, size_t count, std::span<const CompileResult> results);

}  // namespace vueloce::cli
