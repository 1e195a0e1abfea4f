#include "base/edits.h"

#include <algorithm>

namespace vueloce {

/// The source, cut at every offset that an edit names. An empty piece at each end holds what clings to the outside.
class Edits::Pieces {
 public:
  explicit Pieces(const Edits& edits) : arena_(*edits.arena_) {
    cuts_.reserve(arena_, edits.edits_.size() * 3 + 2);
    cuts_.push(arena_, edits.range_.begin);
    cuts_.push(arena_, edits.range_.end);
    for (const Edit& edit : edits.edits_) {
      cuts_.push(arena_, edit.span.begin);
      if (!edit.span.empty()) cuts_.push(arena_, edit.span.end);
      if (edit.action == Action::Move) cuts_.push(arena_, edit.target);
    }
    std::sort(cuts_.begin(), cuts_.end());
    cuts_.truncate(std::unique(cuts_.begin(), cuts_.end()) - cuts_.begin());

    pieces_ = arena_.make_array<Piece>(cuts_.size() + 1);
    for (uint32_t i = 0; i < cuts_.size(); ++i) {
      link(pieces_[i], pieces_[i + 1]);
      if (i > 0) pieces_[i].span = {cuts_[i - 1], cuts_[i]};
    }
  }

  void apply(const Edit& edit) {
    Piece* right = starting_at(edit.span.begin);
    Piece* left = right - 1;
    switch (edit.action) {
      case Action::Replace: return replace({right, starting_at(edit.span.end)}, edit.code.text);
      case Action::Update: return update({right, starting_at(edit.span.end)}, edit.code.text);
      case Action::Move: return move({right, starting_at(edit.span.end)}, *starting_at(edit.target));
      case Action::AppendLeft: return left->after.push(arena_, &edit.code);
      case Action::PrependLeft: return left->after.insert(arena_, 0, &edit.code);
      case Action::AppendRight: return right->before.push(arena_, &edit.code);
      case Action::PrependRight: return right->before.insert(arena_, 0, &edit.code);
    }
  }

  void write(string_view source, Output& out) const {
    for (const Piece* piece = pieces_.data(); piece; piece = piece->next) {
      for (const Code* code : piece->before) out.append_code(*code);
      if (!piece->replaced) {
        out.copy(source, piece->span);
      } else if (!piece->replacement.empty()) {
        out.map_to(piece->span.begin);
        out.append(piece->replacement);
      }
      for (const Code* code : piece->after) out.append_code(*code);
    }
  }

 private:
  struct Piece {
    Span span;
    bool replaced = false;
    string_view replacement;
    List<const Code*> before;
    List<const Code*> after;
    Piece* previous = nullptr;
    Piece* next = nullptr;
  };

  static void link(Piece& first, Piece& second) {
    first.next = &second;
    second.previous = &first;
  }

  static void update(std::span<Piece> pieces, string_view text) {
    for (Piece& piece : pieces) {
      piece.replaced = true;
      piece.replacement = std::exchange(text, {});
    }
  }

  static void replace(std::span<Piece> pieces, string_view text) {
    update(pieces, text);
    for (Piece& piece : pieces) {
      piece.before.clear();
      piece.after.clear();
    }
  }

  static void move(std::span<Piece> pieces, Piece& target) {
    if (pieces.empty() || (&target >= &pieces.front() && &target <= &pieces.back())) return;
    link(*pieces.front().previous, *pieces.back().next);
    link(*target.previous, pieces.front());
    link(pieces.back(), target);
  }

  Piece* starting_at(uint32_t offset) const {
    return &pieces_[std::lower_bound(cuts_.begin(), cuts_.end(), offset) - cuts_.begin() + 1];
  }

  Arena& arena_;
  List<uint32_t> cuts_;
  std::span<Piece> pieces_;
};

void Edits::render(Output& out) const {
  Pieces pieces(*this);
  for (const Edit& edit : edits_) pieces.apply(edit);
  pieces.write(source_, out);
}

}  // namespace vueloce
