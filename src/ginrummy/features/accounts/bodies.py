"""What is sent to sign up, in and out."""

from pydantic import Field, StrictBool

from ginrummy.web.api.bodies import Body


class Password(Body):
    password: str


class Deletion(Body):
    password: str | None = Field(None, description="An account's. A guest has none")


class NewPassword(Password):
    new_password: str


class NewAccount(Password):
    name: str
    code: str | None = None


class SignIn(Password):
    name: str
    bring_games: StrictBool = False


class Recovery(Body):
    name: str
    recovery_code: str
    new_password: str
    bring_games: StrictBool = False


class IntendedAccount(Body):
    account: str | None = Field(None, description="The name that the caller means to sign in as")
