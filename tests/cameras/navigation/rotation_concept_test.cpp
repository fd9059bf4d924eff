// A Rotation with a wrong signature must not compile, even where the function is optional.
#include <gtest/gtest.h>

#include "orbitlab/strategies/orbit.hpp"

namespace orbitlab::detail {
namespace {

using Sound = OrbitRotation<float>;
using Px = const glm::dvec2&;

struct WithDrag : Sound {
  void drag(State&, Px, Px);
};
struct DragWithOnePoint : Sound {
  void drag(State&, Px);
};
struct DragOfACopy : Sound {
  void drag(State, Px, Px);
};
struct OverloadedWrongDrag : Sound {
  void drag(State&);
  void drag(State&, Px);
};
struct TurnOfACopy : Sound {
  void turn(State, const glm::vec3&) const;
};
struct WorldTurnOfACopy : Sound {
  void turn_in_world(State, const glm::vec3&, float) const;
};
struct MatrixOfNothing : Sound {
  [[nodiscard]] glm::mat4 view_matrix() const;
};
struct MatrixTooSmall : Sound {
  [[nodiscard]] glm::mat3 view_matrix(const State&) const;
};
struct PressWithAPoint : Sound {
  void press(const State&, Px);
};
struct AnchorWithoutAPoint : Sound {
  void anchor(const State&);
};
struct BallThatIsNotConst : Sound {
  std::optional<Ball> ball();
};
struct ExplainsToACopy : Sound {
  void explain(const Move<State>&, Explanation) const;
};
struct FlatTurn : Sound {
  [[nodiscard]] glm::vec2 turn_of(Px, Px) const;
};

TEST(RotationConcept, TellsAFunctionThatIsLeftOutFromOneThatIsThere) {
  EXPECT_TRUE(Rotation<Sound>);
  EXPECT_FALSE(HasOwnDrag<Sound>);
  EXPECT_TRUE(HasOwnViewMatrix<Sound>);
  EXPECT_TRUE(Rotation<WithDrag>);
  EXPECT_TRUE(HasOwnDrag<WithDrag>);
}

TEST(RotationConcept, RefusesAWrongSignature) {
  EXPECT_FALSE(Rotation<DragWithOnePoint>);
  EXPECT_FALSE(Rotation<DragOfACopy>);
  EXPECT_FALSE(Rotation<OverloadedWrongDrag>);
  EXPECT_FALSE(Rotation<TurnOfACopy>);
  EXPECT_FALSE(Rotation<WorldTurnOfACopy>);
  EXPECT_FALSE(Rotation<MatrixOfNothing>);
  EXPECT_FALSE(Rotation<MatrixTooSmall>);
  EXPECT_FALSE(Rotation<PressWithAPoint>);
  EXPECT_FALSE(Rotation<AnchorWithoutAPoint>);
  EXPECT_FALSE(Rotation<BallThatIsNotConst>);
  EXPECT_FALSE(Rotation<ExplainsToACopy>);
  EXPECT_FALSE(Rotation<FlatTurn>);
}

}  // namespace
}  // namespace orbitlab::detail
