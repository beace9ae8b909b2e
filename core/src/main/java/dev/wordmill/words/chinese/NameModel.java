package dev.wordmill.words.chinese;

import java.io.IOException;
import java.util.Arrays;

/** How likely a personal name is to be spelled with given characters. Immutable. */
final class NameModel {
  /** The most characters in a name. */
  static final int LONGEST = 8;

  // The kinds of name, by their shares of all names.
  private static final int SURNAME_AND_ONE = Costs.of(0.25);
  private static final int SURNAME_AND_TWO = Costs.of(0.42);
  private static final int SURNAME_AND_WORD = Costs.of(0.08);
  private static final int GIVEN_NAME_ALONE = Costs.of(0.02);
  private static final int LISTED_FOREIGN = Costs.of(0.1);
  private static final int OTHER_FOREIGN = Costs.of(0.1);
  private static final int JAPANESE = Costs.of(0.01);

  /** After each syllable but the first, a foreign name is as likely to end as to go on. */
  private static final int SYLLABLE = Costs.BIT;

  /** A character that no known given name has. */
  private static final int UNSEEN_IN_GIVEN_NAME = Costs.of(1e-6);

  private final Lexicon surnames;
  private final Lexicon givenWords;
  private final Lexicon foreignNames;
  private final Lexicon japaneseSurnames;
  private final Lexicon japaneseGivenNames;
  private final Lexicon givenAlone;
  private final Lexicon givenFirst;
  private final Lexicon givenSecond;
  private final Lexicon foreignFirst;
  private final Lexicon foreignMiddle;
  private final Lexicon foreignLast;

  NameModel(ModelReader data) throws IOException {
    surnames = new Lexicon(data);
    givenWords = new Lexicon(data);
    foreignNames = new Lexicon(data);
    japaneseSurnames = new Lexicon(data);
    japaneseGivenNames = new Lexicon(data);
    givenAlone = new Lexicon(data);
    givenFirst = new Lexicon(data);
    givenSecond = new Lexicon(data);
    foreignFirst = new Lexicon(data);
    foreignMiddle = new Lexicon(data);
    foreignLast = new Lexicon(data);
  }

  /**
   * Sets {@code costs[n]} to the cost of the name of n characters from {@code start}, or to {@link
   * Costs#NEVER}.
   */
  void weigh(int[] text, int start, int textEnd, int[] costs) {
    Arrays.fill(costs, Costs.NEVER);
    int end = Math.min(textEnd, start + LONGEST);
    if (end - start > 1) {
      weighChinese(text, start, end, costs);
      weighForeign(text, start, end, costs);
      weighJapanese(text, start, end, costs);
    }
  }

  private void weighChinese(int[] text, int start, int end, int[] costs) {
    costs[2] =
        Math.min(
            Costs.NEVER,
            GIVEN_NAME_ALONE + cost(givenFirst, text[start]) + cost(givenSecond, text[start + 1]));
    int surname = surnames.first(text[start]);
    for (int at = start + 1; surname != Lexicon.NONE && at < end; at++) {
      int cost = surnames.cost(surname);
      offer(costs, at + 1 - start, cost + SURNAME_AND_ONE + given(givenAlone, text[at]));
      if (at + 1 < end) {
        int byCharacters = given(givenFirst, text[at]) + given(givenSecond, text[at + 1]);
        int asWord = givenWords.cost(givenWords.next(givenWords.first(text[at]), text[at + 1]));
        offer(costs, at + 2 - start, cost + SURNAME_AND_TWO + byCharacters);
        offer(costs, at + 2 - start, cost + SURNAME_AND_WORD + asWord);
      }
      surname = surnames.next(surname, text[at]);
    }
  }

  private void weighForeign(int[] text, int start, int end, int[] costs) {
    int listed = foreignNames.first(text[start]);
    int cost = OTHER_FOREIGN + cost(foreignFirst, text[start]);
    for (int at = start + 1; at < end && cost < Costs.NEVER; at++) {
      listed = foreignNames.next(listed, text[at]);
      offer(costs, at + 1 - start, LISTED_FOREIGN + foreignNames.cost(listed));
      offer(costs, at + 1 - start, cost + SYLLABLE + cost(foreignLast, text[at]));
      cost += SYLLABLE + cost(foreignMiddle, text[at]);
    }
  }

  private void weighJapanese(int[] text, int start, int end, int[] costs) {
    int surname = japaneseSurnames.first(text[start]);
    for (int cut = start + 1; surname != Lexicon.NONE && cut < end; cut++) {
      int cost = JAPANESE + japaneseSurnames.cost(surname);
      int given = cost < Costs.NEVER ? japaneseGivenNames.first(text[cut]) : Lexicon.NONE;
      for (int at = cut + 1; given != Lexicon.NONE && at < end; at++) {
        given = japaneseGivenNames.next(given, text[at]);
        offer(costs, at + 1 - start, cost + japaneseGivenNames.cost(given));
      }
      surname = japaneseSurnames.next(surname, text[cut]);
    }
  }

  private static int given(Lexicon place, int character) {
    return Math.min(UNSEEN_IN_GIVEN_NAME, cost(place, character));
  }

  private static int cost(Lexicon place, int character) {
    return place.cost(place.first(character));
  }

  private static void offer(int[] costs, int length, int cost) {
    costs[length] = Math.min(costs[length], cost);
  }
}
