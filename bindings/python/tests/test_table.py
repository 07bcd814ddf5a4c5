"""A game as people play it."""

import pytest
from support import ROOT

import galloper


@pytest.fixture
def game():
    return galloper.Game(galloper.Scenario.load(ROOT / "scenarios/quatre-bras.csv"), seed=1815)


def test_a_line_takes_all_the_steps_that_it_comes_to(game):
    table = galloper.Table(game)
    assert table.say("")["choices"][3]["line"] == "send wellington merlen"
    reply = table.say("send Van Merlen Gémioncourt")
    assert reply["pieces"]["merlen"]["objectives"] == [2]
    assert table.section("story") == [line["text"] for line in reply["story"]]
    assert (len(game.log), len(table.game.log)) == (0, reply["steps"])


def test_a_refusal_raises_and_is_the_reply(game):
    table = galloper.Table(game, exact=True)
    with pytest.raises(galloper.RefusedError):
        table.say("as french undo")
    assert table.reply["refusal"]["reason"] == "not_yours"


def test_a_line_that_cannot_be_saved_is_not_taken(game):
    saves = []

    def save(changed):
        if saves:
            raise OSError("the disk is full")
        saves.append(changed.state_hash)

    table = galloper.Table(game, save=save)
    table.say("")
    table.say("status")
    with pytest.raises(OSError, match="full"):
        table.say("pass")
    assert saves == [table.game.state_hash]


def test_a_commander_plays_a_side_and_keeps_his_secrets(game):
    assert galloper.Table(game, automatic={"allied": "planner"}).say("")["viewer"] == "french"
    table = galloper.Table(game, automatic={"allied": "planner"}, show_automatic=True)
    assert table.say("")["viewer"] is None
    with pytest.raises(galloper.UnknownError):
        galloper.Table(game, automatic={"prussia": "planner"})


def test_a_host_that_keeps_only_the_text_loses_nothing(game):
    texts = []
    galloper.Table(game, store=texts.append)
    table = galloper.Table(game)
    for line in ("as french next", "as allied next", "remove foy", "as allied send merlen 2", "1"):
        reloaded = galloper.Table.from_text(texts[-1], store=texts.append)
        assert reloaded.say(line) == table.say(line)
    assert table.reply["pieces"]["foy"]["presence"] == "removed"
    assert galloper.Game.from_text(texts[-1]).state_hash == table.game.state_hash
    news = table.news("french", parts="story viewer")
    assert news.keys() == {"ok", "story", "viewer"}
    assert "objective 2" not in str(news)
    assert table.news(None)["viewer"] is None
    assert "objective 2" in str(table.parts("log"))


@pytest.mark.parametrize("character", ["\0", "\ud83c"], ids=["nul", "half a pair"])
def test_the_reply_to_a_line_that_c_cannot_take_is_the_speakers(game, character):
    table = galloper.Table(game)
    table.say("as french next")
    with pytest.raises(galloper.InvalidError):
        table.say(f"as allied x{character}")
    assert table.reply["viewer"] == "allied"


def test_a_plain_save_is_asked_about_unless_the_host_says(game):
    table = galloper.Table.from_text(game.to_text())
    assert table.resume()["ask"]["kind"] == "which"
    assert table.resume(automatic={"french": "standard"})["viewer"] == "allied"
    with pytest.raises(galloper.UnknownError):
        table.parts("pieces")
