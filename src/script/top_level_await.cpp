#include "script/top_level_await.h"

#include "base/scan.h"
#include "script/context.h"

namespace vueloce::script {
namespace {

using js::Kind;

constexpr string_view kKeyword = "await";

/// Vue goes by the text, so the word counts in a string or a comment too.
bool mentions_await(string_view text) {
  for (size_t at = text.find(kKeyword); at != string_view::npos; at = text.find(kKeyword, at + 1)) {
    const size_t end = at + kKeyword.size();
    if ((at == 0 || !is_word_char(text[at - 1])) && (end == text.size() || !is_word_char(text[end]))) return true;
  }
  return false;
}

}  // namespace

TopLevelAwait::TopLevelAwait(Context& context)
    : context_(context), walker_(context.arena), next_keyword_(find_keyword(context.setup.range.begin)) {}

uint32_t TopLevelAwait::find_keyword(uint32_t from) const {
  const uint32_t end = context_.setup.range.end;
  const size_t found = find_text(context_.setup.source.substr(0, end), kKeyword, from);
  return found == string_view::npos ? end : static_cast<uint32_t>(found);
}

void TopLevelAwait::compile(js::Node* statement) {
  if (statement->span.end <= next_keyword_) return;
  next_keyword_ = find_keyword(statement->span.end);
  if (statement->kind == Kind::ClassDeclaration || is_typescript_declaration(statement)) return;
  const js::Node* open_statement = nullptr;  // One whose opening bracket would call the line before it.
  walker_.walk(statement, [&](js::Node* node) {
    if (node->kind == Kind::ExpressionStatement) open_statement = follows_statement(node) ? node : nullptr;
    if (node->kind == Kind::Await) {
      wrap(as<js::Operand>(node), open_statement && open_statement->span.begin == node->span.begin);
    }
    return !match<js::Function>(node);
  });
}

bool TopLevelAwait::follows_statement(const js::Node* statement) const {
  const js::Node* parent = walker_.parent();
  if (const auto* block = match<js::Block>(parent)) return block->body.front() != statement;
  if (const auto* branch = match<js::SwitchCase>(parent)) return branch->consequent.front() != statement;
  return !parent;
}

void TopLevelAwait::wrap(const js::Operand& await, bool needs_semicolon) {
  context_.has_await = true;
  const uint32_t operand = context_.setup.next_token(await.span.begin + kKeyword.size());
  const bool is_async = mentions_await(Span{operand, await.argument->span.end}.in(context_.setup.source));
  context_.edits.replace({await.span.begin, operand},
                         concat(context_.arena, needs_semicolon ? ";" : "", "(\n  ([__temp,__restore] = ",
                                context_.helper("_withAsyncContext"), is_async ? "(async () => " : "(() => "));
  const bool is_value_used = walker_.parent()->kind != Kind::ExpressionStatement;
  context_.edits.append_left(await.span.end, is_value_used
                                                 ? ")),\n  __temp = await __temp,\n  __restore(),\n  __temp\n)"
                                                 : ")),\n  await __temp,\n  __restore()\n)");
}

}  // namespace vueloce::script
