from ginrummy.features.blocks import routes
from tests.support.client import next_message, two_in_play
from tests.support.typed import CheckedClient, routes_of


def id_of(client):
    return client.ok("GET", "/me")["player"]["id"]


def test_a_block_is_listed_until_it_is_lifted_and_every_answer_is_of_its_type(server):
    checked = set()
    ann, ben = CheckedClient(server, checked, "Ann"), CheckedClient(server, checked)
    assert ben.ok("PUT", f"/me/blocks/{id_of(ann)}") == {}
    assert [each["name"] for each in ben.ok("GET", "/me/people")["blocked"]] == ["Ann"]
    assert ben.ok("DELETE", f"/me/blocks/{id_of(ann)}") == {}
    assert ben.ok("GET", "/me/people")["blocked"] == []
    assert routes_of(routes) <= checked


def test_what_a_blocked_player_says_is_shown_to_them_alone(server):
    table_id, ann, ben = two_in_play(server)
    ann.ok("PUT", f"/me/blocks/{id_of(ben)}")
    ben.ok("POST", f"/tables/{table_id}/chat", {"text": "unheard"})
    ann.ok("DELETE", f"/me/blocks/{id_of(ben)}")
    ben.ok("POST", f"/tables/{table_id}/chat", {"text": "heard"})
    for reader, texts in ((ann, ["heard"]), (ben, ["unheard", "heard"])):
        with reader.socket(table_id) as socket:
            assert [line["text"] for line in next_message(socket, "chat")["lines"]] == texts
