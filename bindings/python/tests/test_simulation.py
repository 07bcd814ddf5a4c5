import json
import multiprocessing
import threading
from concurrent.futures import Future, ProcessPoolExecutor, ThreadPoolExecutor

import pandas
import pytest
from distributed import Client, Nanny, Scheduler, SpecCluster
from support import every_way_to_copy, refused

import galloper as g


def run(rules=None, **options):
    options = {"games": 60, "seed": 1815} | options
    rules = rules or g.Rules(changes={"turns": 8})
    return g.simulate(g.Scenario.example("quatre-bras"), rules, **options)


@pytest.fixture(scope="module")
def tally():
    return run()


def assert_same(spread, tally):
    assert spread.games == 60
    assert spread.to_text() == tally.to_text()
    assert spread.to_rows() == tally.to_rows()


@pytest.mark.parametrize("batch", [None, 1, 7])
def test_threads(tally, batch):
    with ThreadPoolExecutor(3) as executor:
        assert_same(run(executor=executor, batch=batch), tally)


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_processes(tally, method):
    with ProcessPoolExecutor(2, multiprocessing.get_context(method)) as executor:
        assert_same(run(executor=executor, batch=7), tally)


def test_dask(tally, tmp_path):
    # LocalCluster cannot keep its workers' health pages on loopback without giving them dashboards.
    loopback = {"host": "127.0.0.1", "dashboard": False, "dashboard_address": "127.0.0.1:0"}
    scheduler = {"cls": Scheduler, "options": loopback | {"port": 0}}
    worker = {"cls": Nanny, "options": loopback | {"nthreads": 1, "local_directory": str(tmp_path)}}
    with SpecCluster({0: worker, 1: worker}, scheduler) as cluster, Client(cluster) as client:
        assert_same(run(executor=client.get_executor(), batch=7), tally)


def test_a_failed_task_cancels_the_rest():
    class FailingFirst:
        def __init__(self):
            self.tasks = []

        def submit(self, *_):
            self.tasks.append(Future())
            if len(self.tasks) == 1:
                self.tasks[0].set_exception(ConnectionError())
            return self.tasks[-1]

    executor = FailingFirst()
    with pytest.raises(ConnectionError):
        run(executor=executor, batch=20)
    assert [task.cancelled() for task in executor.tasks] == [False, True, True]


def test_ranges_add_up(tally):
    assert run(games=range(25, 60)) + run(games=25) + run(games=0) == tally
    assert run(seed=1816) != tally
    with pytest.raises(g.Error):
        tally + run(games=range(59, 61))


def test_more_games_than_one_call_plays():
    assert run(g.Rules(changes={"turns": 1}), games=450).games == 450


@pytest.mark.parametrize(
    "wrong", [{"games": -1}, {"games": range(0, 9, 2)}, {"games": range(-1, 2)}, {"batch": 0}]
)
def test_wrong_numbers(wrong):
    with pytest.raises(g.InvalidError):
        run(**wrong)


def test_rows_are_plain_and_agree_with_estimates(tally):
    rows = tally.to_rows()
    assert json.loads(json.dumps(rows)) == rows
    assert {type(value) for row in rows for value in row.values()} <= {
        *(str, int, bool, float, type(None))
    }
    for row in rows[::7]:
        key = {name: row[name] for name in ("measure", "side", "piece", "bin", "shape")}
        assert tally.estimate(**key) == g.Estimate(row["value"], row["low"], row["high"])
    draws = pandas.DataFrame(rows).query("measure == 'draws' and shape == 'mean_by_turn'")
    assert draws.query("side == 'french'").bin.tolist() == list(range(1, 9))


def test_estimates(tally):
    assert tally.estimate("draws", "french", bin=1).value == 5
    cheap = run(g.Rules(changes={"turns": 8, "adc.cost": 1}))
    baseline, variant = (each.estimate(g.Measure.ACTIONS, "french") for each in (tally, cheap))
    difference = variant - baseline
    assert difference.value == pytest.approx(variant.value - baseline.value)
    assert 0 < difference.low < difference.value < difference.high
    assert run(games=0).estimate("actions", "french") == g.Estimate(None, None, None)
    with refused(KeyError, "unknown", "row"):
        tally.estimate("pips", "french")


def test_a_tally_knows_its_experiment(tally, tmp_path):
    tally.save(tmp_path / "tally")
    loaded = g.Tally.load(tmp_path / "tally")
    assert (loaded.rules["turns"], loaded.scenario) == ("8", g.Scenario.example("quatre-bras"))
    assert (loaded.commander, loaded.inert) == (g.Commander.STANDARD, False)
    assert sum(len(loaded.game(number).log) for number in range(60)) == tally.steps
    assert repr(run(commander="random")) == "<Tally of 60 games by the random commander>"


def test_comparisons_are_paired_however_the_games_were_spread(tally):
    generous = g.Rules(changes={"turns": 8, "order.bonus": 2})
    with ThreadPoolExecutor(2) as executor:
        spread = run(generous, games=range(9, 60), executor=executor, batch=7)
    change = (spread + run(generous, games=9)).compare(tally, "actions")
    assert change == run(generous).compare(tally, "actions")
    rough = run(generous).estimate("actions") - tally.estimate("actions")
    assert (change.paired, change.identical) == (True, False)
    assert change.value == pytest.approx(rough.value)
    assert rough.low < 0 < change.low
    assert run(generous).compare(tally, "draws", "french", bin=1).identical
    assert not spread.compare(tally, "actions").paired
    with pytest.raises(KeyError, match="both sides"):
        tally.estimate("first_action", bin=2)


def lose_foy_after_turn_two(game):
    if game.prompt.turn == 2 and game.suggest() == "next" and game.log[-1] != "remove foy":
        return "remove foy"
    return None


def test_a_function_can_command():
    own = run(games=3, commander=g.Game.suggest)
    assert own.commander is g.Commander.HOST
    assert own.to_rows() == run(games=3).to_rows()
    assert g.Tally.from_text(own.to_text()) == own


def test_a_function_can_umpire_in_other_processes():
    with ProcessPoolExecutor(2) as executor:
        bereft = run(games=2, commander=lose_foy_after_turn_two, executor=executor, batch=1)
    present = [
        row["denominator"]
        for row in bereft.to_rows()
        if (row["measure"], row["side"]) == ("acting", "french") and row["bin"] in (2, 3)
    ]
    assert present == [2 * 6, 2 * 4]


def test_a_functions_mistake_names_its_game():
    with pytest.raises(g.RefusedError) as raised:
        run(games=range(7, 9), commander=lambda _: "next")
    assert "game 7" in raised.value.__notes__[0]


def test_a_long_game_is_a_call_of_its_own(monkeypatch):
    sizes, tally_run = [], g._native.tally_run
    monkeypatch.setattr(g._simulation, "SECONDS_IN_A_CALL", 0)
    monkeypatch.setattr(
        g._native, "tally_run", lambda *given: sizes.append(given[2]) or tally_run(*given)
    )
    assert run(games=5).games == 5
    assert sizes == [1] * 5


def test_an_interruption_calls_off_the_threads():
    class Interrupted(ThreadPoolExecutor):
        def submit(self, *task):
            future = super().submit(*task)
            future.result = interrupt
            return future

    def interrupt():
        begun.wait()
        raise KeyboardInterrupt

    begun = threading.Event()
    with pytest.raises(KeyboardInterrupt), Interrupted(1) as executor:
        run(games=10**9, batch=10**9, commander=lambda _: begun.set(), executor=executor)


@every_way_to_copy
def test_copies(tally, duplicate):
    assert_same(duplicate(tally), tally)
