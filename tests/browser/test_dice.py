from wordhall.games.solo.dice import score


async def test_dice_is_played_to_its_end_across_a_restart(process, visit):
    sam = await (await visit(process.url)).log_in("Sam")
    await sam.go_to("Dice")
    await sam.sees("Hello, Sam!")
    await sam.check_screen()
    await sam.fill("How many turns?", "3")
    await sam.click("Play dice")
    total = 0
    for turn, left in [(1, "2 turns"), (2, "1 turn"), (3, "0 turns")]:
        await sam.click(f"Roll {turn} of 3")
        await sam.sees(f"{left} left")
        roll = score(*[await die.locator(".pip").count() for die in await sam.page.locator(".die").all()])
        total += roll.points
        parts = [int(text) for text in await sam.page.locator(".score dd").all_inner_texts()]
        assert parts == [roll.sum, roll.pair_bonus, roll.seven_eleven_bonus, roll.points, total]
        if turn == 1:
            await sam.check_screen()
            process.restart()
    await sam.sees(f"{total} points in 3 turns")
    await sam.check_screen()
    await sam.click("Quit")
    await sam.sees("Goodbye, Sam.")
