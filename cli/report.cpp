#include "report.h"

#include <fmt/core.h>

#include <algorithm>

#include "base/buffer.h"
#include "terminal.h"

namespace vueloce::cli {
namespace {

bool is_error(const Diagnostic& diagnostic) { return diagnostic.severity == Diagnostic::Severity::Error; }

string_view severity_name(const Diagnostic& diagnostic) { return is_error(diagnostic) ? "error" : "warning"; }

void write_text(Buffer& out, const Diagnostic& diagnostic, bool with_color) {
  const auto paint = [&](string_view color, const std::string& text) {
    return with_color ? fmt::format("\x1B[{}m{}\x1B[0m", color, text) : text;
  };
  const auto [line, column] = diagnostic.start;
  out.append(paint("1", fmt::format("{}:{}:{}:", printable(diagnostic.file), line, column)), ' ',
             paint(is_error(diagnostic) ? "1;31" : "1;33", fmt::format("{}:", severity_name(diagnostic))), ' ',
             printable(diagnostic.message), ' ', paint("2", fmt::format("[{}]", diagnostic.code)), '\n');
  if (!diagnostic.frame.empty()) out.append(diagnostic.frame, "\n\n");
}

void write_json(Buffer& out, const Diagnostic& diagnostic) {
  const auto position = [](Position at) { return fmt::format(R"({{"line":{},"column":{}}})", at.line, at.column); };
  out.append(R"({"file":)", Quoted{diagnostic.file}, R"(,"severity":)", Quoted{severity_name(diagnostic)},
             R"(,"code":)", uint32_t{diagnostic.code}, R"(,"message":)", Quoted{diagnostic.message}, R"(,"start":)",
             position(diagnostic.start), R"(,"end":)", position(diagnostic.end), '}');
}

/// A workflow command of GitHub Actions.
void write_annotation(Buffer& out, const Diagnostic& diagnostic) {
  const auto& [severity, code, message, file, start, end, frame] = diagnostic;
  out.append("::", severity_name(diagnostic), " file=", percent_encoded(printable(file), "%\n:,"), ",line=", start.line,
             ",endLine=", end.line);
  // GitHub takes columns only within one line.
  if (start.line == end.line) out.append(",col=", start.column, ",endColumn=", end.column);
  out.append(",title=vueloce ", uint32_t{code}, "::", percent_encoded(printable(message), "%\n"), '\n');
}

std::string counted(size_t count, string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

}  // namespace

ExitStatus report(std::span<const CompileResult> results, Format format) {
  Arena arena;
  Buffer out(arena);
  Separator comma(",");
  const bool with_color = uses_color();
  for (const CompileResult& result : results) {
    for (const Diagnostic& diagnostic : result.diagnostics) {
      switch (format) {
        case Format::Text: write_text(out, diagnostic, with_color); break;
        case Format::GitHub: write_annotation(out, diagnostic); break;
        case Format::Json:
          out.append(comma(), "\n  ");
          write_json(out, diagnostic);
          break;
      }
    }
  }
  if (format == Format::Text) {
    print_to_stderr(out.view());
  } else if (!print_to_stdout(format == Format::Json ? concat(arena, '[', out.view(), out.empty() ? "]\n" : "\n]\n")
                                                     : out.view())) {
    return ExitStatus::Errors;
  }
  const bool is_ok = std::all_of(results.begin(), results.end(), [](const CompileResult& each) { return each.ok; });
  return is_ok ? ExitStatus::Success : ExitStatus::Errors;
}

void print_summary(string_view verb, size_t count, std::span<const CompileResult> results) {
  size_t errors = 0;
  size_t warnings = 0;
  for (const CompileResult& result : results) {
    for (const Diagnostic& diagnostic : result.diagnostics) ++(is_error(diagnostic) ? errors : warnings);
  }
  std::string line = fmt::format("{} {}{}", verb, count < results.size() ? fmt::format("{} of ", count) : "",
                                 counted(results.size(), "component"));
  if (errors > 0) line += ": " + counted(errors, "error");
  if (warnings > 0) line += (errors > 0 ? ", " : ": ") + counted(warnings, "warning");
  print_to_stderr(line + ".\n");
}

}  // namespace vueloce::cli
