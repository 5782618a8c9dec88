"""The environment, in which an agent plays a hand or a game."""

from collections.abc import Callable, Container
from operator import index
from random import Random
from typing import Any, Literal, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv

from ginrummy.engine import game as engine
from ginrummy.engine.errors import GinError, IllegalMove, quoted
from ginrummy.engine.moves import Move
from ginrummy.engine.rules import parse_rules
from ginrummy.engine.view import view_of
from ginrummy.library.hank import Hank
from ginrummy.pettingzoo.encoding import MOVES, Observation, Observer, observation_space
from ginrummy.values.cards import arranged, in_order
from ginrummy.values.game import AnyRules, Deals, Game, new_game
from ginrummy.values.move import parsed
from ginrummy.values.numbers import whole
from ginrummy.values.results import result_from
from ginrummy.values.view import View

AGENTS = ("player_0", "player_1")  # by seat
_MOVES_BY_ACTION = dict(enumerate(MOVES))  # a tuple would take -1


class GinRummyEnv(AECEnv[str, Observation, SupportsIndex | None]):
    """An episode is a hand, rewarded by its points, or a game, rewarded by 1 and -1.

    Under Hollywood a game is the whole match, and a hand's points count once.

    `opponent` takes seat 1 and leaves one agent: it is a level of Hank's, or any bot. If it ends an
    episode before the agent has moved, that is dealt again. A game is truncated with no reward
    after `max_hands`, since two players who never knock would go on for ever.

    `render_mode` is "ansi" or "human", and the text shows both hands.
    """

    metadata = {  # noqa: RUF012 (the base class declares it so)
        "name": "ginrummy_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    _game: engine.Game
    _deals: Deals
    _observers: tuple[Observer, Observer]  # by seat, for the hand in play

    def __init__(
        self,
        rules: AnyRules = "standard",
        *,
        episode: Literal["hand", "game"] = "hand",
        opponent: str | Callable[[View], str] | None = None,
        max_hands: int = 100,
        render_mode: Literal["ansi", "human"] | None = None,
    ) -> None:
        if not _is_one_of(episode, ("hand", "game")):
            raise GinError(f'An episode is a "hand" or a "game", not {quoted(episode)}.')
        if render_mode is not None and not _is_one_of(render_mode, self.metadata["render_modes"]):
            raise GinError(f'The render modes are "ansi" and "human", not {quoted(render_mode)}.')
        if not (opponent is None or isinstance(opponent, str) or callable(opponent)):
            raise GinError(f"An opponent is a level of Hank's, or a bot; not {quoted(opponent)}.")
        max_hands = whole(max_hands, "max_hands", least=1)
        self.render_mode = render_mode
        self._rules = parse_rules(rules).to_json()
        self._is_one_hand = episode == "hand"
        self._max_hands = 1 if self._is_one_hand else max_hands
        self._opponent = Hank(opponent) if isinstance(opponent, str) else opponent
        self.possible_agents = list(AGENTS if self._opponent is None else AGENTS[:1])
        self.observation_spaces = {agent: observation_space() for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(len(MOVES)) for agent in self.possible_agents}
        self.agents = []
        self._seeds = Random()
        self._start(None)

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[self._checked(agent)]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[self._checked(agent)]

    @property
    def game(self) -> Game:
        """The episode so far, with every card in it."""
        return Game(self._game, self._deals)

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the deals are those of `new_game`, and later episodes follow from it."""
        if seed is not None:
            self._seeds.seed(whole(seed, "A seed"))
        self._start(seed)
        # An opponent may end the episode before the agent can move.
        while self._opponent and self._let_opponent_play(self._opponent) is None:
            self._start(None)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = AGENTS[self._game.turn or 0]

    def observe(self, agent: str) -> Observation:
        seat = AGENTS.index(self._checked(agent))
        return self._observers[seat].observe(view_of(self._game, seat))

    def step(self, action: SupportsIndex | None) -> None:
        """An illegal action raises GinError, and changes nothing."""
        if not self.agents:
            raise GinError("No episode is under way: call reset().")
        if self._game.turn is None:
            if action is not None:
                raise IllegalMove(f"The episode is over, so step with None; not {quoted(action)}.")
            self._was_dead_step(action)
            return
        turn = self._play(_move_for(action))
        if self._opponent:
            turn = self._let_opponent_play(self._opponent)
        if turn is None:
            self._end_episode()
        else:
            self.agent_selection = AGENTS[turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(_as_text(self._game))
        return _as_text(self._game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""

    def _checked(self, agent: str) -> str:
        if not _is_one_of(agent, self.possible_agents):
            raise GinError(f"There is no agent {quoted(agent)}.")
        return agent

    def _start(self, seed: int | None) -> None:
        game = new_game(self._rules, seed=self._seeds.getrandbits(128) if seed is None else seed)
        self._game, self._deals = game._game, game._deals
        self._observers = Observer(), Observer()

    def _play(self, move: Move) -> int | None:
        """Returns whose turn it is, or None if the episode is over."""
        game = self._game = self._game.play(move)
        turn = game.turn
        if turn is not None or game.final or len(game.hands) >= self._max_hands:
            return turn
        self._game, self._observers = self._deals.dealt(game), (Observer(), Observer())
        return self._game.turn

    def _let_opponent_play(self, opponent: Callable[[View], str]) -> int | None:
        while self._game.turn == 1:
            answer = opponent(View(view_of(self._game, 1)))
            try:
                self._play(parsed(answer))
            except GinError as error:
                self.agents = []
                raise GinError(f"The opponent answered {quoted(answer)}: {error}") from None
        return self._game.turn

    def _end_episode(self) -> None:
        result, final = self._game.results[-1], self._game.final
        if self._is_one_hand:
            winner, reward = result.winner, float(result.points)
        else:
            winner, reward = (final.winner, 1.0) if final else (None, 0.0)
        ended = self.terminations if self._is_one_hand or final else self.truncations
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = reward if seat == winner else 0 - reward
            ended[agent] = True
        self._accumulate_rewards()


def _is_one_of(name: object, names: Container[str]) -> bool:
    return isinstance(name, str) and name in names


def _move_for(action: Any) -> Move:
    try:
        return _MOVES_BY_ACTION[index(action)]
    except (KeyError, TypeError):
        last = len(MOVES) - 1
        raise IllegalMove(
            f"An action is an integer from 0 to {last}, not {quoted(action)}."
        ) from None


def _as_text(game: engine.Game) -> str:
    """For whoever runs the environment, so it shows both hands."""
    hand = game.hands[-1]
    lines = [f"Hand {len(game.hands)}, score {game.scores[0]}-{game.scores[1]}, stock {hand.stock}"]
    for seat, cards in enumerate(hand.held):
        held = arranged(cards)
        lines.append(f"{'>' if game.turn == seat else ' '} player_{seat}: {held} ({held.deadwood})")
    lines.append(f"  discards: {in_order(hand.discards) or 'none'}")
    if hand.result:
        lines.append(f"  result: {result_from(hand.result)}")
    return "\n".join(lines)
