#pragma once

#include <optional>
#include <utility>

#include "base/name_map.h"
#include "base/nesting.h"
#include "js/parser/lexer.h"
#include "js/parser/state.h"
#include "js/type_ast.h"

namespace vueloce::js {

/// A recursive-descent parser, whose functions are spread over this folder by topic. Each starts at the first token of
/// what it parses. After an error they go on returning nodes, never null, and the whole tree is thrown away.
class Parser : Lexer {
 public:
  Parser(const Input& input, bool is_module) : Lexer(input, is_module) {}

  // parse.cpp
  Program* parse_program(uint32_t last_offset);
  Node* parse_lone_expression();
  Nodes parse_lone_parameters();
  /// Reports the error, if there was one.
  bool succeeded(Diagnostics& diagnostics) const;

 private:
  // expressions.cpp
  Node* parse_sequence(Limits limits = {});
  Node* parse_assignment(Limits limits = {});
  Node* parse_compound_expression(Limits limits);
  Node* parse_after_operand(uint32_t begin, Node* operand, Limits limits);
  Node* parse_conditional(uint32_t begin, Node* test, Limits limits);
  int binary_precedence(Limits limits);
  Node* parse_binary(uint32_t begin, Node* left, int floor, Limits limits);
  Node* parse_cast(uint32_t begin, Node* expression);
  void check_operands(const Binary& binary, Span mark);
  Node* parse_unary();
  Node* parse_operand();
  Node* parse_prefix(Operator op);
  Node* parse_postfix(uint32_t begin, Node* operand);
  Node* parse_await();
  Node* parse_yield(Limits limits);
  Node* parse_private_in();
  Node* parse_chain(uint32_t begin, Node* head, bool allows_calls = true);
  Node* parse_member(uint32_t begin, Node* object, Link link);
  Node* parse_call(uint32_t begin, Node* callee, TypeList* type_arguments, Link link);
  void check_import_call(const Call& call);
  Node* parse_optional_link(uint32_t begin, Node* object);
  Node* parse_tagged(uint32_t begin, Node* tag, TypeList* type_arguments, Link link);
  Node* parse_instantiation(uint32_t begin, Node* expression, TypeList* type_arguments, Link link, bool allows_calls);
  TypeList* try_type_arguments();
  Nodes parse_arguments();
  Node* parse_spread();
  bool starts_expression() const;

  // primaries.cpp
  Node* parse_primary();
  Node* parse_left_side();
  Node* parse_parenthesized();
  Node* parse_new();
  static TypeList* detach_type_arguments(Node*& expression);
  Node* parse_super();
  Node* parse_import_expression();
  Node* parse_meta_property(uint32_t begin, string_view property, bool is_allowed);
  TemplateLiteral* parse_template(TemplateUse use);
  Node* parse_array();
  Node* parse_object();
  Node* parse_property(Object* object);
  Node* parse_shorthand(Object* object, Token word, Node* key);
  Node* parse_literal_spread(Node* literal, Kind pattern);
  MemberHead parse_member_head();
  Node* parse_key(bool allows_private = false);
  Literal* parse_string();
  Identifier* parse_word();
  Node* parse_word_or_string();
  void check_name(Token word, Span span);

  // patterns.cpp
  Node* parse_binding();
  Node* parse_binding_element();
  Node* parse_binding_property();
  Node* parse_default(uint32_t begin, Node* target);
  Node* parse_rest(Token close);
  void check_rest_is_last();
  void convert_to_pattern(Node* node);
  void convert_element(Node* node);
  void check_simple_target(const Node* node);
  void check_assignable(const Identifier& id);

  // functions.cpp
  Function* parse_function(Kind kind, bool needs_name = true);
  Function* parse_method(const MemberHead& head, Context context, bool may_lack_body);
  void parse_function_rest(Function* function, Context context, bool may_lack_body);
  void parse_signature(Signature& signature, bool is_constructor = false);
  void parse_signature_parameters(Signature& signature, bool is_constructor = false);
  Nodes parse_parameters(Token close, bool is_constructor = false);
  Parameter* parse_parameter(bool is_constructor);
  void declare_parameters(const Function& function, bool may_repeat);
  Block* parse_function_body(const Function& function);
  Nodes parse_directives();
  void check_accessor(MemberRole role, const Signature& signature, Span span);

  // arrows.cpp
  Node* try_arrow(Limits limits);
  Likelihood arrow_likelihood();
  void expect_arrow();
  Function* parse_arrow_head();
  Node* parse_short_arrow(uint32_t begin, Node* name, bool is_async, Limits limits);
  Node* parse_arrow_body(Function* arrow, Limits limits);

  // statements.cpp
  void push_statements(uint32_t last_offset = UINT32_MAX);
  Node* parse_statement(Place place);
  Node* parse_statement_or_declaration(Place place);
  Node* parse_body(Place place = Place::Body);
  Block* parse_block();
  Block* parse_block_in_scope();
  Node* parse_expression_statement(Place place);
  Node* parse_labeled(Identifier* name, Place place);
  Node* parse_condition();
  Node* parse_if();
  Node* parse_loop_body();
  Node* parse_while();
  Node* parse_do_while();
  Node* parse_with();
  Node* parse_for();
  Node* parse_for_each(uint32_t begin, Node* left, bool is_await);
  Node* parse_switch();
  Node* parse_switch_case();
  Node* parse_try();
  CatchClause* parse_catch();
  Node* parse_jump();
  Node* parse_return();
  Node* parse_throw();

  // declarations.cpp
  Node* try_declaration();
  std::optional<DeclarationKind> variable_kind();
  VariableDeclaration* parse_variables(DeclarationKind declares, Limits limits);
  Node* parse_declarator(DeclarationKind declares, Limits limits);
  void check_initializer(const Declarator& declarator, DeclarationKind declares, Limits limits);
  bool may_precede_enum() const;
  bool at_async_function();
  Node* try_typescript_declaration();
  Node* try_ambient();
  Node* parse_interface();
  Node* parse_type_alias();
  Node* parse_enum();
  Node* parse_namespace(uint32_t begin, bool has_keyword);
  Node* parse_namespace_body();

  // classes.cpp
  Nodes parse_decorators();
  Node* parse_decorated_statement();
  bool at_abstract_class();
  Class* parse_class(Kind kind, Nodes decorators, bool needs_name = true);
  void parse_class_heritage(Class* node);
  Node* parse_class_member(ClassBody& body);
  void parse_static_block(ClassMember* member);
  void parse_class_method(ClassMember* member, MemberHead head, ClassBody& body);
  void parse_class_field(ClassMember* member);
  void check_class_member(const ClassMember& member, const ClassBody& body);
  Modifiers parse_modifiers(ModifierSet allowed);
  bool eat_modifier();

  // modules.cpp
  Node* parse_import();
  bool eat_import_type();
  void push_import_specifiers(Identifier* default_name, bool type_only);
  bool eat_specifier_type();
  Specifier* parse_specifier(Kind kind, bool in_type_only);
  void check_top_level();
  ImportEquals* parse_import_equals(uint32_t begin, Identifier* id, bool type_only);
  void parse_source(ModuleItem* item);
  void parse_import_attributes();
  string_view name_of(const Node* word_or_string);
  Node* parse_export(Nodes decorators);
  Node* try_typescript_export(uint32_t begin);
  void parse_export_star(ModuleItem* item);
  void parse_export_list(ModuleItem* item);
  void parse_export_declaration(ModuleItem* item, Nodes decorators);
  Node* parse_default_export(Nodes decorators);

  // types.cpp
  Node* parse_type(TypePlace place = TypePlace::Anywhere);
  Node* parse_annotation() { return dialect_.typescript && eat(Token::Colon) ? parse_type() : nullptr; }
  Node* parse_return_type();
  Node* try_function_type();
  Likelihood function_type_likelihood();
  template <Kind kKind>
  Node* parse_type_list(TypePlace place);
  Node* parse_type_operator(TypePlace place);
  Node* parse_prefixed_type(TypePlace place);
  Node* parse_infer(TypePlace place);
  Node* parse_primary_type();
  Node* parse_negative_type();
  Node* parse_type_reference(Kind kind);
  Node* parse_qualified_name(bool allows_reserved = true);
  Node* parse_import_type();
  Node* parse_tuple();
  Node* parse_tuple_element();
  template <class ParseItem>
  TypeList* parse_angle_list(Kind kind, ParseItem parse_item);
  TypeList* parse_type_arguments();
  TypeList* parse_trailing_type_arguments();
  TypeList* parse_type_parameters();
  Node* parse_type_parameter();
  Nodes parse_heritage();

  // object_types.cpp
  TypeList* parse_type_members();
  Node* parse_type_member();
  Node* parse_named_signature(uint32_t begin, bool is_readonly);
  FunctionType* parse_signature_type(Kind kind, uint32_t begin);
  void check_no_defaults(Nodes parameters);
  bool at_index_signature();
  Node* parse_index_signature(uint32_t begin);
  Node* end_type_member(Node* member);
  bool at_mapped_type();
  Node* parse_mapped_type();
  MappedModifier parse_mapped_modifier(Token modifier);

  // jsx.cpp
  Node* parse_jsx();
  Node* parse_jsx_element(uint32_t begin);
  Node* parse_jsx_name();
  Node* parse_jsx_attribute();
  Node* parse_jsx_value();
  void parse_jsx_children(JsxElement* element);
  void parse_jsx_closing_tag(const JsxElement& element, uint32_t begin);

  // names.cpp
  void declare(const Identifier* id, Binding binding);
  void declare_pattern(const Node* pattern, Binding binding);
  void declare_function(const Function& function);
  void declare_private(const ClassMember& member, ClassBody& body);
  Literal* parse_private_use();
  void resolve_private_uses(const ClassBody& body, uint32_t first_use);
  void add_export(string_view name, Span span);
  void use_in_export(const Identifier* id);
  void check_at_end();

  // Nodes and lists

  /// A node that runs from `begin` to the last token consumed.
  template <class T, class... Fields>
  T* make(Kind kind, uint32_t begin, Fields... fields) {
    return new (arena_.allocate(sizeof(T))) T{{{kind, false, {begin, token_.previous_end}}}, fields...};
  }

  /// For a node that was made before its parts were parsed.
  template <class T>
  T* finish(T* node) const {
    node->span.end = token_.previous_end;
    return node;
  }

  /// Consumes the current token as a node.
  template <class T, class... Fields>
  T* take(Kind kind, Fields... fields) {
    T* node = make<T>(kind, token_.begin, fields...);
    node->span.end = token_.end;
    advance();
    return node;
  }
  Node* take_keyword(Kind kind) {
    Node* node = arena_.make<Node>(kind, false, token_span());
    advance();
    return node;
  }
  Literal* take_literal(Kind kind) { return take<Literal>(kind, text_of(token_span())); }
  Identifier* take_word() { return take<Identifier>(Kind::Identifier, token_name()); }

  Identifier* parse_identifier() {
    if (!is_plain_name(token_.kind)) [[unlikely]] {
      check_name(token_.kind, token_span());
    }
    return take_word();
  }

  [[gnu::cold]] Node* unexpected();
  [[gnu::cold]] Node* too_deep();

  // The items of all unfinished lists share one stack, and each list moves to the arena at its final length.
  void push(Node* node) { stack_.push(arena_, node); }
  Nodes commit(uint32_t first) {
    const uint32_t count = stack_.size() - first;
    auto** items = static_cast<Node**>(arena_.allocate(count * sizeof(Node*)));
    for (uint32_t i = count; i-- > 0;) items[i] = stack_.pop();
    return {items, count};
  }

  /// Items with commas between them and perhaps after the last, up to but not including `close`.
  template <class ParseItem>
  Nodes parse_list(Token close, ParseItem parse_item) {
    const uint32_t first = stack_.size();
    while (!at(close) && !at(Token::End)) {
      push(parse_item());
      if (!at(close)) expect(Token::Comma);
    }
    return commit(first);
  }

  /// The same after an opening bracket, taking in both brackets.
  template <class ParseItem>
  Nodes parse_bracketed(Token open, Token close, ParseItem parse_item) {
    expect(open);
    const Nodes items = parse_list(close, parse_item);
    expect(close);
    return items;
  }

  bool can_end_statement() const {
    return token_.after_newline || at(Token::Semicolon) || at(Token::CloseBrace) || at(Token::End);
  }
  void end_statement() {
    if (eat(Token::Semicolon) || can_end_statement()) return;
    fail(Error::UnexpectedToken, Span::at(token_.previous_end), "Expected ';' or a new line here.");
  }

  bool has(Context flags) const { return (context_ & flags) != 0; }

  // Looking ahead

  Checkpoint checkpoint() const { return {token_, comments_.size(), doubts_.size(), failed_}; }
  void rewind(const Checkpoint& saved) {
    token_ = saved.token;
    comments_.truncate(saved.comments);
    doubts_.truncate(saved.doubts);
    failed_ = saved.failed;
  }

  /// Answers a question that consumes tokens, and puts them back.
  template <class Question>
  auto look_ahead(Question question) {
    const Checkpoint saved = checkpoint();
    const auto answer = question();
    rewind(saved);
    return answer;
  }

  Lexeme peek();
  /// The next token if it is on this line, and otherwise `End`.
  Token peek_on_line();

  /// Parses by `rule` if that succeeds, and otherwise consumes nothing and returns null. Wrong guesses inside another
  /// guess are remembered: `(a = (b = (c = …` would otherwise take twice as long with each level.
  template <class Rule>
  auto attempt(Guess guess, Rule rule) -> decltype(rule()) {
    if (!wrong_guesses_.empty() && was_wrong(guess)) return nullptr;
    const Checkpoint saved = checkpoint();
    const bool is_nested = std::exchange(is_guessing_, true);
    const auto result = rule();
    is_guessing_ = is_nested;
    if (!failed_ || failure_.code == Error::TooDeep) return result;
    rewind(saved);
    if (is_nested) remember_wrong(guess);
    return nullptr;
  }
  bool was_wrong(Guess guess) const;
  void remember_wrong(Guess guess);

  List<Node*> stack_;
  Context context_ = 0;
  bool is_guessing_ = false;
  // Counted apart, so that a callback within a callback is one level and not two.
  uint32_t expression_depth_ = 0;
  uint32_t statement_depth_ = 0;
  uint32_t type_depth_ = 0;
  uint32_t top_level_depth_ = 1;  // The `statement_depth_` at which imports and exports may stand.
  Scope* scope_ = nullptr;
  const Label* labels_ = nullptr;
  Exports* exports_ = nullptr;
  List<Doubt> doubts_;
  List<const Literal*> private_uses_;
  std::span<uint8_t> wrong_guesses_;  // For each byte of the input, a set of `Guess` bits.
};

}  // namespace vueloce::js
