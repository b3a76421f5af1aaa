import{a as D}from"./chunk-DFRECNUO.js";import{b as C}from"./chunk-DD7CIUHL.js";import"./chunk-UCNHBJBS.js";import{a as x}from"./chunk-HA6NGIAD.js";import{A as S,B as T,a as m,d as o,e as l,i as $,m as i,n as _,p as u,q as g,r as b,u as k,v as w,x as A}from"./chunk-HSDJTO7T.js";var K=(v,f,t)=>t.length?o`<h2>${i(v)}</h2>
<div class="box"><table aria-label=${i(v)}>
<thead><tr>${f.map(e=>o`<th>${i(e)}</th>`)}</tr></thead>
<tbody>${t.map(([e,...a])=>o`<tr><th scope="row">${e}</th>${a.map(n=>o`<td>${n}</td>`)}</tr>`)}</tbody>
</table></div>`:l,p=class extends k{constructor(){super(...arguments);this.popup=l;this.loadedAt=0;this.closePopup=()=>{this.popup=l}}willUpdate(){this.loadedAt!==this.session.receivedAt&&(this.loadedAt=this.session.receivedAt,this.load())}async load(){let{session:t}=this,e=await this.attempt(Promise.all([t.send("get_history"),this.setup??t.send("get_setup")]));e&&([this.history,this.setup]=e)}get isAdmin(){return this.session.viewer.role==="admin"}render(){if(!this.history)return b(this.error);let{games:t,teams:e,coop:a}=this.history,n=this.setup&&x(this.setup),d=(r,h)=>h?.find(s=>s.id===r)?.name??r??"–";return o`<div class="stack page">
${b(this.error)}
${K("team_records",["team","games","wins","best_score"],e.map(({name:r,games:h,wins:s,best_score:c})=>[u(r),h,s,c]))}
${K("coop_records",["pack","robot","best_score"],a.map(({pack:r,robot:h,best_score:s})=>[d(r,this.setup?.packs),d(h,n),s]))}
<div class="row spread">
<h2>${i("past_games")}</h2>
${t.length&&this.isAdmin?o`<button class="chip" @click=${()=>this.askToDelete(i("delete_all_confirm"))}>${i("delete_all")}</button>`:l}
</div>
${t.length?o`<ul class="tiles">${t.map(r=>this.tile(r))}</ul>`:o`<p>${i("no_games")}</p>`}
${this.popup}
</div>`}tile({id:t,ended:e,teams:a,winner:n,finished:d}){let r=a.map(s=>`${u(s.name)} ${s.score}`).join(" – ");return o`<li class="box row spread">
<button class="open grow" @click=${()=>{let s=o`<hey-robot-recap .session=${this.session} .gameId=${t}></hey-robot-recap>`;this.popup=S(r,s,this.closePopup)}}>
${a.map((s,c)=>{let y=`${u(s.name)} ${s.score}`;return o`<span class="t${c+1}"><i class="shape"></i> ${n===c+1?o`<mark>${y}</mark>`:y}</span>`})}
<small>${_(e)}${d?"":` · ${i("unfinished")}`}</small>
</button>
${this.isAdmin?A("trash",i("delete_named",{name:r}),()=>this.askToDelete(i("delete_confirm",{name:r}),t)):l}
</li>`}askToDelete(t,e){let a=async()=>{this.history=await this.attempt(this.session.send("delete_history",{game:e}))??this.history},n=C(this.game)&&(e??this.game.game_id)===this.game.game_id;this.popup=T(n?`${t} ${i("ends_series")}`:t,i("delete"),a,this.closePopup)}};p.styles=[w,D],m([$()],p.prototype,"history",2),m([$()],p.prototype,"setup",2),m([$()],p.prototype,"popup",2),p=m([g("hey-robot-history")],p);export{p as HistoryPage};
