import { pileUp } from '@krapao/db/testing';
import { requireMember } from '@krapao/member/server';
import { bootWithMembers } from '@krapao/member/testing';
import { hasPostgres } from '@krapao/testing';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { communityModule } from '.';
import { joinByCode } from './join';

describe.runIf(hasPostgres())('on PostgreSQL', () => {
  let server;
  beforeAll(async () => {
    server = await bootWithMembers({
      engine: 'postgres',
      modules: (platform) => [communityModule(platform)],
    });
  });
  afterAll(() => server.stop());

  const add = async (overrides) => requireMember(server.db, (await server.addMember(overrides)).id);
  const join = ([member, owner]) =>
    server.db
      .transaction((tx) => joinByCode(tx, server.keys, member.id, owner.promotionCode))
      .then(
        () => 'joined',
        ({ code }) => code,
      );
  const race = async (pairs) =>
    (
      await pileUp(server.db, 'lock table member.members in share mode', pairs.length, () =>
        Promise.all(pairs.map(join)),
      )
    ).sort();

  test('parallel joins give at most ten friends', async () => {
    const owner = await add();
    const joiners = await Promise.all(Array.from({ length: 13 }, () => add()));
    expect(await race(joiners.map((member) => [member, owner]))).toEqual([
      ...Array(10).fill('joined'),
      ...Array(3).fill('recommender_limit_reached'),
    ]);
  });

  test('two joins cannot close a circle between them', async () => {
    const a = await add();
    const b = await add();
    const belowA = await add({ recommenderId: a.id });
    const belowB = await add({ recommenderId: b.id });
    expect(
      await race([
        [a, belowB],
        [b, belowA],
      ]),
    ).toEqual(['joined', 'own_community']);
  });
});
